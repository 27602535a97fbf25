#include "modes/hoop/result.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/common_options.h"
#include "modes/hoop/program.h"

void hoop_discard(void *solved)
{
    struct hoop_result *result = solved;
    for (size_t i = 0; i < result->count; i++)
        hoop_run_free(&result->runs[i]);
    for (size_t i = 0; i < HOOP_MOST_SCENARIOS; i++)
        free(result->programs[i].torques);
    free(result);
}

/* Up to the next of 1, 1.5, 2, 3, 5 or 7 times a power of ten. */
static double rounded_up(double seconds)
{
    static const double steps[] = {1.0, 1.5, 2.0, 3.0, 5.0, 7.0};
    const double decade = decade_of(seconds);
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (steps[i] * decade >= seconds)
            return steps[i] * decade;
    return 10.0 * decade;
}

/* The user's window is kept. A file's is widened if it would hide a deep lean or the settling. */
static double window_for(const struct hoop_run *run, const struct hoop_setup *setup,
                         const struct options *options)
{
    const struct options *source = hoop_setup_source(setup, options, "window");
    double window = options_real(source, "window");

    if (source != options) {
        const bool leans_deeply = run->peak_lean > 2.0 * fabs(run->scenario.lean) + 0.02;
        if (run->outcome == HOOP_FALLS || (leans_deeply && run->outcome != HOOP_SETTLES) ||
            options_source(options, "time") == FROM_USER ||
            options_source(options, "bumps") == FROM_USER)
            return run->last.time;
        if (run->settle_time > 0.0)
            window = fmax(window, rounded_up(1.25 * run->settle_time));
    }
    return window > 0.0 ? fmin(window, run->last.time) : run->last.time;
}

/* The slowest of several runs would leave the others a sliver of the axis. */
static void fit_window(struct hoop_result *result)
{
    const double visible = result->count > 1 && result->step_duration == 0.0
                               ? hoop_visible_duration(result->runs, result->count)
                               : 0.0;
    if (visible > 0.0)
        result->window = fmin(result->window, rounded_up(1.25 * visible));
}

/* Round the region m g R < Kp and Kp T / 2 < Kd < 2 J / T, and the gains of every run. */
struct box hoop_result_gain_range(const struct hoop_result *result)
{
    const struct hoop_scenario *scenario = &result->runs[0].scenario;
    const double lag = scenario->period + 2.0 * scenario->delay;
    const double weight = hoop_weight_torque(&scenario->hoop);
    const double most_kd = 2.0 * hoop_lean_inertia(&scenario->hoop) / lag;
    struct box range = box_empty();

    range = box_including(range, vec2(log10(weight), log10(weight * lag / 2.0)));
    range = box_including(range, vec2(log10(most_kd / lag), log10(most_kd)));
    for (size_t i = 0; i < result->count; i++) {
        const struct pid_gains gains = result->runs[i].scenario.gains;
        range = box_including(range, vec2(gains.kp > 0.0 ? log10(gains.kp) : range.low.x,
                                          gains.kd > 0.0 ? log10(gains.kd) : range.low.y));
    }
    return box_grown(range, 0.4);
}

static bool add_run(struct hoop_result *result, const struct hoop_setup *setup,
                    const struct options *options, struct error *err)
{
    const size_t index = result->count;
    const struct hoop_scenario scenario = hoop_setup_scenario(setup, options);
    struct hoop_run *run = &result->runs[index];

    if (!sample_check(options, scenario.duration, err) ||
        !(options_has(options, "program")
              ? hoop_run_program(run, &scenario, &result->programs[index], options, err)
              : hoop_run(run, &scenario, err)))
        return false;
    const struct hoop_loop loop = hoop_loop_of(&scenario, scenario.speed);
    result->margins[index] = hoop_margins(&loop, run->scenario.gains);
    result->names[index] = setup->name;
    result->setups[index] = setup;
    result->window = fmax(result->window, window_for(run, setup, options));
    result->count++;
    return true;
}

void *hoop_solve(void *subject, const struct options *options, struct error *err)
{
    const struct hoop_setups *setups = subject;
    struct hoop_result *result = memory_new(1, sizeof *result);

    for (size_t i = 0; i < setups->count; i++) {
        const struct hoop_setup *setup = &setups->items[i];
        if (!add_run(result, setup, options, err)) {
            if (setups->count > 1)
                error_prefix(err, "%s: ", setup->name);
            hoop_discard(result);
            return NULL;
        }
    }
    if (setups->count == 1 && !hoop_setup_is_altered(&setups->items[0], options))
        result->note = setups->items[0].note;
    result->first_page = (enum hoop_page)options_choice(options, "view");
    result->locus = (enum hoop_locus)options_choice(options, "locus");
    if (options_choice(options, "format") == FORMAT_CSV)
        result->table = (enum hoop_table)options_choice(options, "table");
    if (options_source(options, "window") == FROM_USER)
        result->step_duration = options_real(options, "window");
    result->sample_spacing = options_real(options, "sample");
    fit_window(result);
    hoop_label_differences(result->labels, result->setups, result->count, options);
    return result;
}

void *hoop_overlay(void *const *results, const char *const *labels, size_t count)
{
    const struct hoop_result *first = results[0];
    if (first->count > 1 || count > HOOP_MOST_SCENARIOS)
        return NULL;
    struct hoop_result *overlay = memory_copy(first, 1, sizeof *overlay);
    overlay->count = count;
    overlay->note = NULL;
    for (size_t i = 0; i < count; i++) {
        const struct hoop_result *result = results[i];
        if (result->first_page != first->first_page || result->locus != first->locus) {
            free(overlay); /* the sweep is over the view, so the pictures differ */
            return NULL;
        }
        overlay->runs[i] = result->runs[0];
        overlay->margins[i] = result->margins[0];
        overlay->setups[i] = result->setups[0];
        overlay->names[i] = labels[i];
        overlay->window = fmax(overlay->window, result->window);
    }
    fit_window(overlay);
    return overlay;
}

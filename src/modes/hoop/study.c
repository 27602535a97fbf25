#include "modes/hoop/study.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/common_options.h"
#include "engine/reactions.h"
#include "modes/hoop/gain_map.h"
#include "modes/hoop/report.h"
#include "modes/hoop/result.h"
#include "modes/hoop/view.h"
#include "sim/hoop/tune.h"

enum {
    NEXT_VIEW = 1,
    PREVIOUS_VIEW,
    TOGGLE_WHOLE_RUN,
    TUNE,
    PICK_GAINS,
    SWITCH_MODEL,
    SWITCH_ANTI_WINDUP,
    SWITCH_ADAPTIVE
};

const struct key_spec hoop_study_keys[] = {
    {"v", NEXT_VIEW, "next view: all, map, lean, torque, speed, track", "view"},
    {"V", PREVIOUS_VIEW, "previous view", NULL},
    {"t", TUNE, "tune the gains", "tune"},
    {"m", SWITCH_MODEL, "change model", NULL},
    {"u", SWITCH_ANTI_WINDUP, "anti-windup on or off", NULL},
    {"f", SWITCH_ADAPTIVE, "let the gains follow the speed, or not", NULL},
    {"z", TOGGLE_WHOLE_RUN, "plot the whole run, or only its beginning", NULL},
    {"Click", PICK_GAINS, "on the map, take that Kp and Kd", NULL},
    {0},
};

static const struct knob knobs[] = {
    {"kp", 0.1, 1.25},   {"ki", 1.0, 1.5},    {"kd", 0.01, 1.25},
    {"speed", 0.1, 0.0}, {"bumps", 1.0, 0.0}, {0},
};

static void discard(void *solved)
{
    struct hoop_result *result = solved;
    for (size_t i = 0; i < result->count; i++)
        hoop_run_free(&result->runs[i]);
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

/* The user's window stands. A file's gives way to a deep lean or a settling that it would hide. */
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

static void *solve(void *subject, const struct options *options, struct error *err)
{
    const struct hoop_setups *setups = subject;
    struct hoop_result *result = memory_new(1, sizeof *result);

    for (size_t i = 0; i < setups->count; i++) {
        const struct hoop_setup *setup = &setups->items[i];
        const struct hoop_scenario scenario = hoop_setup_scenario(setup, options);
        if (!sample_check(options, scenario.duration, err) ||
            !hoop_run(&result->runs[i], &scenario, err)) {
            if (setups->count > 1)
                error_prefix(err, "%s: ", setup->name);
            discard(result);
            return NULL;
        }
        result->names[result->count++] = setup->name;
        result->window = fmax(result->window, window_for(&result->runs[i], setup, options));
    }
    if (setups->count == 1 && !hoop_setup_is_altered(&setups->items[0], options))
        result->note = setups->items[0].note;
    result->first_page = (enum hoop_page)options_choice(options, "view");
    result->sample_spacing = options_real(options, "sample");
    return result;
}

static double duration(const void *result)
{
    return hoop_result_duration(result);
}

static enum reaction act(const void *solved, const struct study_action *action)
{
    const struct hoop_result *result = solved;
    const struct hoop_scenario *scenario = &result->runs[0].scenario;
    struct pid_gains gains = scenario->gains;

    switch (action->action) {
    case NEXT_VIEW:
        return react_turn_page(action, 1, HOOP_PAGE_COUNT);
    case PREVIOUS_VIEW:
        return react_turn_page(action, -1, HOOP_PAGE_COUNT);
    case TOGGLE_WHOLE_RUN:
        return react_toggle_layer(action, HOOP_LAYER_WHOLE_RUN);
    case SWITCH_MODEL:
        return react_cycle(action, "model");
    case SWITCH_ANTI_WINDUP:
        return react_cycle(action, "anti-windup");
    case SWITCH_ADAPTIVE:
        return react_cycle(action, "adaptive");
    case TUNE:
        if (!hoop_tune(scenario, &gains, action->failure))
            return REACTION_REDRAW;
        break;
    default:
        if (hoop_result_page(result, action->view) != HOOP_PAGE_MAP)
            return REACTION_NONE;
        gains = hoop_gain_map_gains(action->pointer, gains.ki);
        break;
    }
    hoop_options_set_gains(action->options, gains, FROM_USER);
    return REACTION_SOLVE;
}

const struct study hoop_study = {
    .solve = solve,
    .discard = discard,
    .draw = hoop_draw,
    .summarise = hoop_summarise,
    .write_json = hoop_write_json,
    .write_csv = hoop_write_csv,
    .duration = duration,
    .starts_playing = true,
    .knobs = knobs,
    .keys = hoop_study_keys,
    .act = act,
};

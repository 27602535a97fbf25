#include "modes/hoop/result.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/common_options.h"

void hoop_discard(void *solved)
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

void *hoop_solve(void *subject, const struct options *options, struct error *err)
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
            hoop_discard(result);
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

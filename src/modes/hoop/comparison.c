#include "modes/hoop/comparison.h"

#include <stdio.h>
#include <string.h>

#include "base/maths.h"

/* A lean within this share of its peak from where it ends looks as if it has come to rest. */
#define VISIBLE_SHARE 0.1

/* One slow run may take this many times as long as the usual one, and is then cut short. */
#define LONGEST_OVER_USUAL 2.0

enum { MOST_DIFFERENCES = 2, DIGITS = 4 };

static double visible_until(const struct hoop_run *run)
{
    const struct hoop_sample *samples = run->trace.samples;
    for (size_t i = run->trace.count; i-- > 0;)
        if (fabs(samples[i].state.lean - run->last.state.lean) > VISIBLE_SHARE * run->peak_lean)
            return samples[i].time;
    return 0.0;
}

double hoop_visible_duration(const struct hoop_run *runs, size_t count)
{
    double times[HOOP_MOST_SCENARIOS] = {0};
    for (size_t i = 0; i < count; i++) {
        size_t at = i;
        const double time = visible_until(&runs[i]);
        for (; at > 0 && times[at - 1] > time; at--)
            times[at] = times[at - 1];
        times[at] = time;
    }
    return fmin(times[count - 1], LONGEST_OVER_USUAL * times[count / 2]);
}

static struct number_text value_in(const struct hoop_setup *setup, const struct options *options,
                                   const char *name)
{
    return options_show(hoop_setup_source(setup, options, name), name, DIGITS);
}

static bool differs(const struct hoop_setup *const *setups, size_t count,
                    const struct options *options, const struct option_spec *spec)
{
    if (spec->kind == OPTION_TEXT || spec->kind == OPTION_PATH ||
        strcmp(spec->name, "window") == 0 || !options_find(setups[0]->options, spec->name))
        return false;
    const struct number_text first = value_in(setups[0], options, spec->name);
    for (size_t i = 1; i < count; i++)
        if (strcmp(value_in(setups[i], options, spec->name).text, first.text) != 0)
            return true;
    return false;
}

static bool are_distinct(char labels[][HOOP_LABEL_SIZE], size_t count)
{
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            if (strcmp(labels[i], labels[j]) == 0)
                return false;
    return true;
}

void hoop_label_differences(char labels[][HOOP_LABEL_SIZE], const struct hoop_setup *const *setups,
                            size_t count, const struct options *options)
{
    int differences = 0;
    for (size_t index = 0; index < options_count(options); index++) {
        const struct option_spec *spec = options_spec_at(options, index);
        if (!differs(setups, count, options, spec))
            continue;
        for (size_t i = 0; i < count; i++) {
            const size_t used = strlen(labels[i]);
            snprintf(labels[i] + used, sizeof labels[i] - used, "%s%s %s",
                     differences > 0 ? ", " : "", spec->name,
                     value_in(setups[i], options, spec->name).text);
        }
        differences++;
    }
    if (differences > MOST_DIFFERENCES || !are_distinct(labels, count))
        memset(labels, 0, count * sizeof *labels);
}

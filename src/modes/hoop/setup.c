#include "modes/hoop/setup.h"

#include <stdlib.h>
#include <string.h>

#include "base/keyvalue.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/level.h"
#include "formats/road_lines.h"
#include "sim/hoop/run.h"
#include "sim/hoop/tune.h"

/* Of several notes, the last is kept. */
static void take_notes(struct hoop_setup *setup, struct text *text)
{
    for (size_t i = 0; i < text->count; i++) {
        struct keyvalue pair;
        if (keyvalue_split(&text->lines[i], &pair) && strcmp(pair.key, "note") == 0) {
            free(setup->note);
            setup->note = memory_copy_string(pair.value);
            line_clear(&text->lines[i]);
        }
    }
}

/* What is left may only be a title above the lines that were taken, or a caption below them. */
static bool check_other_lines(const struct text *text, const bool *was_blank, bool has_road,
                              const struct options *options, struct error *err)
{
    static const char *const own_keys[] = {HOOP_EVENT_KEYS, "note", NULL};
    static const char *const slalom_keys[] = {ROAD_KEYS, "note", NULL};
    size_t first = text->count;
    size_t last = 0;
    for (size_t i = 0; i < text->count; i++) {
        if (!was_blank[i] && line_is_blank_or_comment(&text->lines[i])) {
            first = first < i ? first : i;
            last = i;
        }
    }

    const char **keys = options_file_keys(options, has_road ? slalom_keys : own_keys);
    bool ok = true;
    for (size_t i = 0; ok && i < text->count; i++)
        if (!line_is_blank_or_comment(&text->lines[i]))
            ok = keyvalue_judge_unknown(&text->lines[i], i < first || i > last, keys, err);
    free(keys);
    if (ok && first == text->count)
        return error_set(err, "%s: no settings found; a scenario has lines such as \"kp 8\"",
                         text->path);
    return ok;
}

static bool is_road_key(const char *key)
{
    static const char *const keys[] = {ROAD_KEYS};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return false;
}

/*
 * Whether the scenario may have a road: it or the user names the rules. In others, a line such as
 * "Left lean test" is a title, but one such as "left 20 50" shows that the rules were forgotten.
 */
static bool find_road(bool *has_road, const struct text *text, const struct options *options,
                      struct error *err)
{
    const struct line *road_line = NULL;
    *has_road = options_source(options, "rules") == FROM_USER &&
                options_choice(options, "rules") == HOOP_RULES_SLALOM;
    for (size_t i = 0; i < text->count; i++) {
        const struct line *line = &text->lines[i];
        struct keyvalue pair;
        if (!keyvalue_split(line, &pair))
            continue;
        *has_road = *has_road || strcmp(pair.key, "rules") == 0;
        if (!road_line && is_road_key(pair.key) && keyvalue_looks_like_setting(line))
            road_line = line;
    }
    return *has_road || !road_line ||
           line_error(road_line, err,
                      "this lays out a road; add a line 'rules slalom' to the file");
}

bool hoop_setup_read(struct hoop_setup *setup, const struct input *input, struct options *options,
                     struct error *err)
{
    struct text text;
    *setup = (struct hoop_setup){.name = memory_copy_string(input->name),
                                 .is_built_in = level_is_built_in("hoop", input)};
    if (!text_decode(&text, input, err))
        return false;

    bool *was_blank = memory_new(text.count, sizeof *was_blank);
    for (size_t i = 0; i < text.count; i++)
        was_blank[i] = line_is_blank_or_comment(&text.lines[i]);
    bool has_road;
    take_notes(setup, &text);
    const bool ok = find_road(&has_road, &text, options, err) &&
                    hoop_events_take_lines(&setup->events, &text, err) &&
                    (!has_road || road_take_lines(&setup->road, &text, err)) &&
                    options_take_lines(options, &text, FROM_FILE, err) &&
                    check_other_lines(&text, was_blank, has_road, options, err);
    setup->options = options_copy(options);
    free(was_blank);
    text_free(&text);
    return ok;
}

void hoop_setup_free(struct hoop_setup *setup)
{
    free(setup->name);
    free(setup->note);
    free(setup->events.items);
    road_free(&setup->road);
    if (setup->options)
        options_free(setup->options);
}

const struct options *hoop_setup_source(const struct hoop_setup *setup,
                                        const struct options *options, const char *name)
{
    return options_source(options, name) == FROM_USER ? options : setup->options;
}

static double real(const struct hoop_setup *setup, const struct options *options, const char *name)
{
    return options_real(hoop_setup_source(setup, options, name), name);
}

static bool flag(const struct hoop_setup *setup, const struct options *options, const char *name)
{
    return options_flag(hoop_setup_source(setup, options, name), name);
}

/* Scenarios that name no seed share the command's, which a new game may have picked afresh. */
static uint64_t seed(const struct hoop_setup *setup, const struct options *options)
{
    const bool has_own = options_source(setup->options, "seed") == FROM_FILE;
    return options_seed(has_own ? hoop_setup_source(setup, options, "seed") : options, "seed");
}

struct hoop_scenario hoop_setup_scenario(const struct hoop_setup *setup,
                                         const struct options *options)
{
    const int model = options_choice(hoop_setup_source(setup, options, "model"), "model");
    struct hoop_scenario scenario = hoop_scenario_default();

    scenario.hoop.model = (enum hoop_model)model;
    scenario.hoop.mass = real(setup, options, "mass");
    scenario.hoop.radius = real(setup, options, "radius");
    scenario.hoop.gravity = real(setup, options, "gravity");
    scenario.hoop.resistance = real(setup, options, "resistance");
    scenario.hoop.yaw_drag = real(setup, options, "yaw-drag");
    scenario.hoop.bumps.amplitude = real(setup, options, "bumps");
    scenario.hoop.bumps.seed = seed(setup, options);
    scenario.gains.kp = real(setup, options, "kp");
    scenario.gains.ki = real(setup, options, "ki");
    scenario.gains.kd = real(setup, options, "kd");
    scenario.period = real(setup, options, "period");
    scenario.target = real(setup, options, "target");
    scenario.delay = real(setup, options, "delay");
    scenario.noise = real(setup, options, "noise");
    scenario.derivative_filter = real(setup, options, "derivative-filter");
    scenario.torque_limit = real(setup, options, "torque-limit");
    scenario.anti_windup = flag(setup, options, "anti-windup");
    scenario.adaptive = flag(setup, options, "adaptive");
    scenario.lean = real(setup, options, "lean");
    scenario.lean_rate = real(setup, options, "lean-rate");
    scenario.speed = real(setup, options, "speed");
    scenario.side_torque = real(setup, options, "side-torque");
    scenario.push = real(setup, options, "push");
    scenario.events = setup->events.items;
    scenario.event_count = setup->events.count;
    scenario.friction = real(setup, options, "friction");
    scenario.duration = real(setup, options, "time");
    return scenario;
}

bool hoop_setup_is_altered(const struct hoop_setup *setup, const struct options *options)
{
    for (const struct option_spec *spec = hoop_options; spec->name; spec++) {
        const bool only_draws = strcmp(spec->name, "view") == 0 ||
                                strcmp(spec->name, "window") == 0 ||
                                strcmp(spec->name, "locus") == 0;
        if (!only_draws && hoop_setup_source(setup, options, spec->name) == options)
            return true;
    }
    return options_has(options, "program");
}

static bool settles(const struct hoop_scenario *scenario)
{
    struct hoop_run run;
    struct error ignored;
    if (!hoop_run(&run, scenario, &ignored))
        return false;
    hoop_run_free(&run);
    return run.outcome == HOOP_SETTLES;
}

static bool tune_scenario(struct hoop_scenario *scenario, struct error *err)
{
    return hoop_scenario_check(scenario, err) && hoop_tune(scenario, &scenario->gains, err);
}

bool hoop_setup_tune(struct hoop_setup *setup, struct options *options, struct error *err)
{
    struct hoop_scenario scenario = hoop_setup_scenario(setup, options);
    struct hoop_scenario steady = scenario;
    bool is_tuned = tune_scenario(&scenario, err);

    steady.push = copysign(hoop_resisting_force(&steady.hoop), scenario.push);
    const bool push_is_for_another_hoop = options_source(options, "push") != FROM_USER &&
                                          options_source(options, "mass") == FROM_USER &&
                                          fabs(scenario.push) > 1.001 * fabs(steady.push);
    if (push_is_for_another_hoop && !(is_tuned && settles(&scenario)) &&
        tune_scenario(&steady, err) && settles(&steady)) {
        setup->push_before_tuning = scenario.push;
        options_set_number(options, "push", steady.push, FROM_USER);
        scenario = steady;
        is_tuned = true;
    }
    if (is_tuned)
        hoop_options_set_gains(options, scenario.gains, FROM_USER);
    return is_tuned;
}

void hoop_options_set_gains(struct options *options, struct pid_gains gains,
                            enum option_source source)
{
    options_set_number(options, "kp", gains.kp, source);
    options_set_number(options, "ki", gains.ki, source);
    options_set_number(options, "kd", gains.kd, source);
}

#include "modes/hoop/setup.h"

#include <stdlib.h>
#include <string.h>

#include "base/keyvalue.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/level.h"
#include "modes/hoop/mode.h"

static bool read_push(struct hoop_setup *setup, const struct keyvalue *pair, struct error *err)
{
    double numbers[2];
    if (!keyvalue_numbers(pair, numbers, 2, "push_from TIME FORCE", err))
        return false;

    const struct hoop_push push = {numbers[0], numbers[1]};
    if (push.time < 0.0)
        return line_error(pair->line, err, "push_from time %g is negative; use 0 or more",
                          push.time);
    if (fabs(push.force) > HOOP_MOST_FORCE)
        return line_error(pair->line, err, "push_from force %g is too great; the limit is %.0f",
                          push.force, HOOP_MOST_FORCE);
    setup->pushes =
        memory_reserve(setup->pushes, &setup->push_capacity, setup->push_count + 1, sizeof push);
    setup->pushes[setup->push_count++] = push;
    return true;
}

static int by_time(const void *a, const void *b)
{
    const struct hoop_push *first = a;
    const struct hoop_push *second = b;
    return (first->time > second->time) - (first->time < second->time);
}

static bool order_pushes(struct hoop_setup *setup, const char *path, struct error *err)
{
    if (setup->push_count < 2)
        return true;
    qsort(setup->pushes, setup->push_count, sizeof *setup->pushes, by_time);
    for (size_t i = 1; i < setup->push_count; i++) {
        const struct hoop_push *push = &setup->pushes[i];
        if (push->time == push[-1].time && push->force != push[-1].force)
            return error_set(err, "%s: two push_from lines disagree about time %g; keep one", path,
                             push->time);
    }
    return true;
}

/* Reads and clears the lines that are not options. */
static bool take_own_lines(struct hoop_setup *setup, struct text *text, struct error *err)
{
    for (size_t i = 0; i < text->count; i++) {
        struct keyvalue pair;
        if (!keyvalue_split(&text->lines[i], &pair))
            continue;
        if (strcmp(pair.key, "push-from") == 0) {
            if (!read_push(setup, &pair, err))
                return false;
        } else if (strcmp(pair.key, "note") == 0) {
            free(setup->note);
            setup->note = memory_copy_string(pair.value);
        } else {
            continue;
        }
        line_clear(&text->lines[i]);
    }
    return order_pushes(setup, text->path, err);
}

/* What is left may only be a title above the lines that were taken, or a caption below them. */
static bool check_other_lines(const struct text *text, const bool *was_idle,
                              const struct options *options, struct error *err)
{
    static const char *const own_keys[] = {"push-from", "note", NULL};
    size_t first = text->count;
    size_t last = 0;
    for (size_t i = 0; i < text->count; i++) {
        if (!was_idle[i] && line_is_idle(&text->lines[i])) {
            first = first < i ? first : i;
            last = i;
        }
    }

    const char **keys = options_file_keys(options, own_keys);
    bool ok = true;
    for (size_t i = 0; ok && i < text->count; i++)
        if (!line_is_idle(&text->lines[i]))
            ok = keyvalue_pass_over(&text->lines[i], i < first || i > last, keys, err);
    free(keys);
    if (ok && first == text->count)
        return error_set(err, "%s: no settings found; a scenario has lines such as \"kp 8\"",
                         text->path);
    return ok;
}

bool hoop_setup_read(struct hoop_setup *setup, const struct input *input, struct options *options,
                     struct error *err)
{
    struct text text;
    *setup = (struct hoop_setup){.name = memory_copy_string(input->name),
                                 .is_built_in = level_is_built_in("hoop", input)};
    if (!text_decode(&text, input, err))
        return false;

    bool *was_idle = memory_new(text.count, sizeof *was_idle);
    for (size_t i = 0; i < text.count; i++)
        was_idle[i] = line_is_idle(&text.lines[i]);
    const bool ok = take_own_lines(setup, &text, err) &&
                    options_take_lines(options, &text, FROM_FILE, err) &&
                    check_other_lines(&text, was_idle, options, err);
    setup->options = options_copy(options);
    free(was_idle);
    text_free(&text);
    return ok;
}

void hoop_setup_free(struct hoop_setup *setup)
{
    free(setup->name);
    free(setup->note);
    free(setup->pushes);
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
    scenario.hoop.ground.bumps = real(setup, options, "bumps");
    scenario.hoop.ground.seed = seed(setup, options);
    scenario.gains.kp = real(setup, options, "kp");
    scenario.gains.ki = real(setup, options, "ki");
    scenario.gains.kd = real(setup, options, "kd");
    scenario.period = real(setup, options, "period");
    scenario.anti_windup = flag(setup, options, "anti-windup");
    scenario.adaptive = flag(setup, options, "adaptive");
    scenario.lean = real(setup, options, "lean");
    scenario.lean_rate = real(setup, options, "lean-rate");
    scenario.speed = real(setup, options, "speed");
    scenario.side_torque = real(setup, options, "side-torque");
    scenario.push = real(setup, options, "push");
    scenario.pushes = setup->pushes;
    scenario.push_count = setup->push_count;
    scenario.friction = real(setup, options, "friction");
    scenario.duration = real(setup, options, "time");
    return scenario;
}

bool hoop_setup_is_altered(const struct hoop_setup *setup, const struct options *options)
{
    for (const struct option_spec *spec = hoop_options; spec->name; spec++) {
        const bool only_draws =
            strcmp(spec->name, "view") == 0 || strcmp(spec->name, "window") == 0;
        if (!only_draws && hoop_setup_source(setup, options, spec->name) == options)
            return true;
    }
    return false;
}

void hoop_options_set_gains(struct options *options, struct pid_gains gains,
                            enum option_source source)
{
    options_set_number(options, "kp", gains.kp, source);
    options_set_number(options, "ki", gains.ki, source);
    options_set_number(options, "kd", gains.kd, source);
}

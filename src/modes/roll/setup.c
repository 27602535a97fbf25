#include "modes/roll/setup.h"

#include <stdlib.h>

#include "base/keyvalue.h"
#include "base/maths.h"
#include "base/memory.h"
#include "engine/level.h"
#include "sim/roll/smooth.h"

static bool fit_sine(struct roll_setup *setup, const struct options *options, struct error *err)
{
    const struct vec2 sine = options_pair(options, "sine");
    const double radius = options_real(options, "radius");

    setup->terrain =
        sine.y == 0.0 ? roll_terrain_sine(0.0, 1.0) : roll_terrain_sine(sine.x, sine.y);
    if (radius < roll_track_largest_radius(&setup->terrain))
        return true;
    return error_set(err,
                     "a radius of %s m does not fit the valleys of sine %s,%s; give one under %s, "
                     "or a smaller A or K",
                     number_precise(radius).text, number_precise(sine.x).text,
                     number_precise(sine.y).text,
                     number_brief(roll_track_largest_radius(&setup->terrain), 6).text);
}

/* A level that is a sine has nothing left but a title. */
static bool check_no_points(const struct text *text, const char *const *keys, struct error *err)
{
    for (size_t i = 0; i < text->count; i++) {
        const struct line *line = &text->lines[i];
        struct keyvalue pair;
        if (line_is_blank_or_comment(line))
            continue;
        if (!keyvalue_split(line, &pair))
            return line_error(line, err, "a terrain has points or a sine, not both; leave one out");
        if (!keyvalue_judge_unknown(line, true, keys, err))
            return false;
    }
    return true;
}

static bool read_text(struct roll_setup *setup, const struct input *input, struct options *options,
                      struct error *err)
{
    struct text text;
    if (!text_decode(&text, input, err))
        return false;

    const char **keys = options_file_keys(options, NULL);
    struct text settings = terrain_file_settings(&text);
    const bool is_read =
        options_take_lines(options, &settings, FROM_FILE, err) &&
        (options_has(options, "sine")
             ? check_no_points(&text, keys, err) && fit_sine(setup, options, err)
             : terrain_file_read(&setup->terrain, &setup->source, &text, keys, err));
    free(keys);
    text_free(&text);
    return is_read;
}

static bool check_on_terrain(const struct roll_setup *setup, const struct options *options,
                             const char *name, struct error *err)
{
    const double x = options_real(options, name);
    const double left = roll_terrain_left(&setup->terrain);
    const double right = roll_terrain_right(&setup->terrain);

    if (!options_has(options, name) || (x >= left && x <= right))
        return true;
    return error_set(err, "%s: %s %s is off the terrain; give an x from %s to %s", setup->name,
                     name, number_precise(x).text, number_precise(left).text,
                     number_precise(right).text);
}

struct roll_setup *roll_setup_read(const struct input *input, struct options *options,
                                   struct error *err)
{
    struct roll_setup *setup = memory_new(1, sizeof *setup);

    setup->name = memory_copy_string(input ? input->name : "sine");
    setup->is_built_in = input && level_is_built_in("roll", input);
    if (!(input ? read_text(setup, input, options, err) : fit_sine(setup, options, err)) ||
        !check_on_terrain(setup, options, "start", err) ||
        !check_on_terrain(setup, options, "goal", err)) {
        roll_setup_free(setup);
        return NULL;
    }
    if (!options_has(options, "start"))
        options_set_number(
            options, "start",
            roll_terrain_is_sine(&setup->terrain) ? 0.0 : roll_terrain_left(&setup->terrain),
            FROM_DEFAULT);
    if (options_flag(options, "smooth"))
        roll_terrain_smooth(&setup->terrain);
    setup->own_start = options_real(options, "start");
    setup->track = roll_track_new(&setup->terrain, options_real(options, "radius"));
    return setup;
}

/* `given` are the options as they were before any file was read. */
static struct roll_setup *read_rival(const struct input *input, const struct options *given,
                                     const struct options *options, struct error *err)
{
    struct options *own = options_copy(given);
    options_set_number(own, "radius", options_real(options, "radius"), FROM_USER);
    if (options_has(options, "goal"))
        options_set_number(own, "goal", options_real(options, "goal"), FROM_USER);
    struct roll_setup *rival = roll_setup_read(input, own, err);
    options_free(own);
    return rival;
}

struct roll_setup *roll_setup_read_all(const struct input *inputs, size_t count,
                                       struct options *options, struct error *err)
{
    if (count > 1 && (options_flag(options, "play") || options_flag(options, "bot"))) {
        error_set(err, "the game is played on one terrain; name only that");
        return NULL;
    }
    struct options *given = options_copy(options);
    struct roll_setup *first = roll_setup_read(count > 0 ? inputs : NULL, options, err);
    struct roll_setup *last = first;
    for (size_t i = 1; last && i < count; i++) {
        last->next = read_rival(&inputs[i], given, options, err);
        last = last->next;
    }
    options_free(given);
    if (last && count > 1 && options_source(options, "race") != FROM_USER)
        options_unset(options, "race");
    if (last)
        return first;
    roll_setup_free(first);
    return NULL;
}

void roll_setup_free(struct roll_setup *setup)
{
    while (setup) {
        struct roll_setup *next = setup->next;
        roll_track_free(&setup->track);
        roll_terrain_free(&setup->terrain);
        free(setup->name);
        free(setup);
        setup = next;
    }
}

struct roll_trial roll_setup_trial(const struct roll_setup *setup, const struct options *options)
{
    const bool is_euler = options_choice(options, "integrator") == ROLL_EULER;

    return (struct roll_trial){
        .physics = {.track = &setup->track,
                    .inertia = body_inertia((enum roll_body)options_choice(options, "body")),
                    .gravity = options_real(options, "gravity"),
                    .friction = options_real(options, "friction"),
                    .resistance = options_real(options, "resistance"),
                    .restitution = options_real(options, "restitution"),
                    .least_bounce = options_real(options, "least-bounce"),
                    .euler_step = is_euler ? options_real(options, "step") : 0.0},
        .release = {.x = options_real(options, "start"),
                    .speed = options_real(options, "speed"),
                    .spin = options_real(options, options_has(options, "spin") ? "spin" : "speed"),
                    .drop = options_real(options, "drop")},
        .time = options_real(options, "time"),
        .goal = options_has(options, "goal") ? options_real(options, "goal") : NAN,
    };
}

struct roll_trial roll_setup_rival_trial(const struct roll_setup *rival,
                                         const struct options *options)
{
    struct roll_trial trial = roll_setup_trial(rival, options);
    trial.release.x = options_source(options, "start") == FROM_USER
                          ? clamp(trial.release.x, roll_terrain_left(&rival->terrain),
                                  roll_terrain_right(&rival->terrain))
                          : rival->own_start;
    return trial;
}

/* Compares what a viewer's keys can change and the answer depends on. */
static bool has_same_least_speed(const struct roll_trial *a, const struct roll_trial *b)
{
    return a->physics.inertia == b->physics.inertia && a->physics.friction == b->physics.friction &&
           a->physics.resistance == b->physics.resistance &&
           a->physics.restitution == b->physics.restitution && a->release.x == b->release.x &&
           a->release.drop == b->release.drop && a->goal == b->goal;
}

struct roll_least_speed roll_setup_least_speed(struct roll_setup *setup,
                                               const struct options *options)
{
    const struct roll_trial trial = roll_setup_trial(setup, options);

    if (!setup->has_searched || !has_same_least_speed(&setup->searched, &trial))
        setup->least_speed = roll_least_speed(&trial, options_has(options, "spin"));
    setup->searched = trial;
    setup->has_searched = true;
    return setup->least_speed;
}

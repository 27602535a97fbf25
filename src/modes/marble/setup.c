#include "modes/marble/setup.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/level.h"
#include "formats/marble_network.h"
#include "modes/ground/ground.h"
#include "modes/marble/options.h"
#include "sim/marble/course.h"
#include "sim/marble/default_ends.h"
#include "sim/roll/body.h"

#define NO_SPEED_LIMIT 1e9

static bool take_lines(void *level, struct text *text, struct error *err)
{
    return marble_level_take_lines(level, text, err);
}

static bool generate(struct marble_setup *setup, struct options *options, struct error *err)
{
    for (const struct option_spec *spec = ground_options; spec->name; spec++) {
        if (options_source(options, spec->name) == FROM_USER)
            return error_set(err, "--%s is for a file; a generated course has cells of %g m",
                             spec->name, COURSE_CELL);
    }
    const struct vec2 size = options_pair(options, "generate");
    setup->name = "generated course";
    setup->is_generated = true;
    setup->seed = options_seed(options, "seed");

    const struct marble_course course = marble_course_new((int)size.x, (int)size.y, setup->seed);
    setup->file =
        (struct height_file){.map = course.map, .format = HEIGHTS_MATRIX, .has_cell_size = true};
    heightmap_range(&course.map, &setup->file.lowest, &setup->file.highest);
    options_set_pair(options, "start", course.start, FROM_FILE);
    options_set_pair(options, "goal", course.goal, FROM_FILE);
    return true;
}

static bool read_ground(struct marble_setup *setup, const struct input *input,
                        struct options *options, struct error *err)
{
    const struct ground_lines lines = {marble_level_keys, take_lines, &setup->level};
    if (!input)
        return generate(setup, options, err);
    setup->name = input->name;
    setup->is_built_in = level_is_built_in("marble", input);
    if (!options_has(options, "generate") &&
        !ground_read(&setup->file, input, options, &lines, err))
        return false;
    return !options_has(options, "generate") ||
           error_set(err, "%s: --generate makes its own ground; give one or the other",
                     input->name);
}

/* A via may be over water or a hole, where the ball is meant to leap. */
static bool check_vias(const struct marble_setup *setup, struct error *err)
{
    const struct box extent = heightmap_extent(&setup->file.map);
    for (int i = 0; i < setup->level.via_count; i++) {
        const struct vec2 via = setup->level.vias[i];
        if (!box_contains(extent, via))
            return error_set(err, "%s: via %g %g is off the map, which ends at %g,%g metres",
                             setup->name, via.x, via.y, extent.high.x, extent.high.y);
    }
    return true;
}

static bool read_network(struct marble_setup *setup, struct options *options, struct error *err)
{
    struct input input;
    setup->network = marble_built_in_network;
    if (!options_has(options, "network"))
        return true;
    if (options_source(options, "drive") != FROM_USER)
        options_set_number(options, "drive", DRIVER_LEARNED, FROM_USER);
    if (options_choice(options, "drive") != DRIVER_LEARNED)
        return error_set(err, "--network is for --drive learned");
    if (!input_load(&input, options_text(options, "network"), err))
        return false;
    const bool ok = marble_network_read(&setup->network, &input, err);
    input_free(&input);
    return ok;
}

struct marble_setup *marble_setup_read(const struct input *input, struct options *options,
                                       struct error *err)
{
    struct marble_setup *setup = memory_new(1, sizeof *setup);
    if (read_ground(setup, input, options, err) && check_vias(setup, err) &&
        read_network(setup, options, err))
        return setup;
    marble_setup_free(setup);
    return NULL;
}

void marble_setup_free(void *setup)
{
    height_file_free(&((struct marble_setup *)setup)->file);
    free(setup);
}

struct marble_physics marble_setup_physics(const struct options *options)
{
    return (struct marble_physics){
        .radius = options_real(options, "radius"),
        .inertia = body_inertia((enum roll_body)options_choice(options, "body")),
        .gravity = options_real(options, "gravity"),
        .friction = options_real(options, "friction"),
        .resistance = options_real(options, "resistance"),
        .restitution = options_real(options, "restitution"),
        .least_bounce = options_real(options, "least-bounce"),
        .water =
            options_has(options, "water") ? options_real(options, "water") : -(double)INFINITY};
}

/* A chain trails behind its velocity, or else away from the goal, or else towards the middle. */
static struct vec2 trailing_direction(const struct marble_setup *setup,
                                      const struct options *options,
                                      const struct marble_start *head)
{
    const struct vec2 middle = box_centre(heightmap_extent(&setup->file.map));
    const struct vec2 first_target =
        setup->level.via_count > 0 ? setup->level.vias[0] : options_pair(options, "goal");
    if (vec2_length(head->velocity) > 0.0)
        return vec2_scale(head->velocity, -1.0);
    const struct vec2 direction = options_has(options, "goal") ? vec2_sub(head->at, first_target)
                                                               : vec2_sub(middle, head->at);
    return vec2_length(direction) > 0.0 ? direction : vec2(-1.0, 0.0);
}

static bool lay_chain(struct marble_start *starts, int count, const struct marble_setup *setup,
                      const struct marble_world *world, const struct options *options,
                      struct error *err)
{
    const double radius = world->physics.radius;
    const double rod = options_has(options, "rod") ? options_real(options, "rod") : 3.0 * radius;
    if (count > 1 && rod < 2.0 * radius)
        return error_set(err, "--rod %g would make the balls overlap; give at least two radii, %g",
                         rod, 2.0 * radius);

    starts[0].at = options_has(options, "start")
                       ? options_pair(options, "start")
                       : marble_default_start(world->map, world->physics.water);
    if (isnan(starts[0].at.x))
        return error_set(err, "all of the map is under water; lower --water");
    for (int i = 0; i < count; i++)
        starts[i].velocity = options_pair(options, "velocity");
    marble_lay_chain(world, starts, count, trailing_direction(setup, options, &starts[0]), rod);
    return true;
}

static bool is_given(const struct options *options, const char *name, enum option_source source)
{
    return options_source(options, name) == source;
}

/* The user's --start moves all of the level's balls together, and --velocity replaces theirs. */
static int take_level_balls(struct marble_start *starts, const struct marble_setup *setup,
                            const struct options *options)
{
    const struct marble_level *level = &setup->level;
    const struct vec2 shift = is_given(options, "start", FROM_USER)
                                  ? vec2_sub(options_pair(options, "start"), level->balls[0].at)
                                  : vec2(0.0, 0.0);
    for (int i = 0; i < level->ball_count; i++) {
        starts[i] = level->balls[i];
        starts[i].at = vec2_add(starts[i].at, shift);
        if (is_given(options, "velocity", FROM_USER) || vec2_length(starts[i].velocity) == 0.0)
            starts[i].velocity = options_pair(options, "velocity");
    }
    return level->ball_count;
}

static bool place_balls(struct marble_start *starts, int *count, const struct marble_setup *setup,
                        const struct marble_world *world, const struct options *options,
                        struct error *err)
{
    static const char *const conflicting[] = {"start", "links", "rod"};
    *count = (int)options_integer(options, "links");
    if (setup->level.ball_count == 0)
        return lay_chain(starts, *count, setup, world, options, err);

    for (size_t i = 0; i < COUNT_OF(conflicting); i++) {
        if (is_given(options, conflicting[i], FROM_FILE))
            return error_set(err, "'ball' lines place the balls; leave out the '%s' line",
                             conflicting[i]);
    }
    const int in_level = take_level_balls(starts, setup, options);
    if (!is_given(options, "links", FROM_USER)) {
        *count = in_level;
        if (!is_given(options, "rod", FROM_USER))
            return true;
    }
    struct options *moved = options_copy(options);
    options_set_pair(moved, "start", starts[0].at, FROM_USER);
    options_set_pair(moved, "velocity", starts[0].velocity, FROM_USER);
    const bool ok = lay_chain(starts, *count, setup, world, moved, err);
    options_free(moved);
    return ok;
}

struct marble *marble_setup_balls(const struct marble_setup *setup,
                                  const struct marble_world *world, const struct options *options,
                                  struct error *err)
{
    struct marble_start starts[MARBLE_MOST_BALLS] = {{.drop = 0.0}};
    struct marble *marble = NULL;
    int count;
    if (place_balls(starts, &count, setup, world, options, err)) {
        for (int i = 0; i < count; i++) {
            starts[i].twist = options_real(options, "twist");
            starts[i].drop = options_real(options, "drop");
        }
        marble = marble_new(world, starts, count, err);
    }
    if (!marble)
        error_prefix(err, "%s: ", setup->name);
    return marble;
}

bool marble_setup_racing_line(struct marble_attempt_rules *rules, const struct marble_setup *setup,
                              const struct options *options)
{
    const struct marble_level *level = &setup->level;
    if (level->via_count == 0 || level_is_overridden(options, "start") ||
        level_is_overridden(options, "goal"))
        return false;

    const int count = level->via_count + 2;
    struct vec2 places[MARBLE_MOST_VIAS + 2] = {marble_place(&rules->first->balls[0])};
    rules->speeds = memory_new((size_t)count, sizeof *rules->speeds);
    for (int i = 0; i < level->via_count; i++) {
        places[i + 1] = level->vias[i];
        rules->speeds[i + 1] = level->via_speeds[i];
    }
    places[count - 1] = rules->task.goal;
    rules->speeds[0] = rules->speeds[count - 1] = NO_SPEED_LIMIT;
    rules->line = marble_path_through(places, count);
    return true;
}

bool marble_setup_task(struct marble_task *task, const struct marble_setup *setup,
                       const struct marble_world *world, const struct options *options,
                       struct error *err)
{
    *task = (struct marble_task){
        {NAN, NAN}, options_real(options, "accel"), options_real(options, "end-speed")};
    if (!options_has(options, "goal"))
        return true;
    task->goal = options_pair(options, "goal");
    return marble_check_place(world, task->goal, err) ||
           error_prefix(err, "%s: the goal ", setup->name);
}

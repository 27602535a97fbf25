#include "modes/marble/game_setup.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "engine/level.h"
#include "modes/marble/options.h"
#include "sim/marble/default_ends.h"

/* The built-in levels have this ball and this push, on cells of this size. */
#define STANDARD_CELL 0.5
#define STANDARD_RADIUS 0.3
#define STANDARD_ACCEL 5.0
#define STANDARD_RESISTANCE 0.04
#define STANDARD_RESTITUTION 0.3

#define MOST_CLIMB 3.0 /* the steepest slope that the push is made to hold on, on a steep map */
#define LEAST_TIME 90.0

struct vec2 marble_push_of_input(struct point input)
{
    return isometric_to_map(vec2_scale(vec2(input.x, input.y), 1.0 / MARBLE_FULL_PUSH));
}

struct point marble_input_of_push(struct vec2 push)
{
    const struct vec2 direction = isometric_from_map(vec2_limit(push, 1.0));
    return (struct point){round_int(MARBLE_FULL_PUSH * direction.x),
                          round_int(MARBLE_FULL_PUSH * direction.y)};
}

static double given_or(const struct options *options, const char *name, double otherwise)
{
    return options_source(options, name) == FROM_DEFAULT ? otherwise : options_real(options, name);
}

/*
 * A real mountain would take an hour to cross, with a ball too small to see. So unless a radius is
 * given, lengths and accelerations are scaled alike, until the map plays as a built-in level does.
 */
static void choose_physics(struct marble_game_setup *game, const struct options *options)
{
    const struct heightmap *map = &game->setup->file.map;
    const double scale = given_or(options, "radius", 0.0) > 0.0
                             ? 1.0
                             : fmax(map->cell.x, map->cell.y) / STANDARD_CELL;
    struct marble_physics physics = marble_setup_physics(options);

    physics.radius = given_or(options, "radius", scale * STANDARD_RADIUS);
    physics.gravity = given_or(options, "gravity", scale * physics.gravity);
    physics.least_bounce = given_or(options, "least-bounce", scale * 0.3);
    physics.resistance = given_or(options, "resistance", STANDARD_RESISTANCE);
    physics.restitution = given_or(options, "restitution", STANDARD_RESTITUTION);
    game->world = marble_world_new(map, &physics, MARBLE_FINE);
}

/* A goal that is far enough away, and is reached over the gentlest slopes that allow that. */
static struct vec2 choose_goal(const struct marble_game_setup *game, struct vec2 start,
                               double climbable)
{
    const double slopes[] = {0.5 * climbable, 0.7 * climbable, climbable, INFINITY};
    const struct marble_world *world = &game->world;
    struct vec2 goal = start;
    for (size_t i = 0; i < COUNT_OF(slopes) && vec2_distance(start, goal) <
                                                   9.0 * ATTEMPT_GOAL_RADII * world->physics.radius;
         i++)
        goal = marble_default_goal(world->map, world->physics.water, start, slopes[i]);
    return goal;
}

static bool choose_task(struct marble_game_setup *game, const struct options *options,
                        struct error *err)
{
    const struct marble_physics *physics = &game->world.physics;
    const struct vec2 start = marble_place(&game->first->balls[0]);
    struct marble_task *task = &game->rules.task;
    if (!marble_setup_task(task, game->setup, &game->world, options, err))
        return false;
    const double climbable =
        clamp(2.5 * marble_mean_slope(game->world.map, start), STANDARD_ACCEL / 9.8, MOST_CLIMB);
    task->accel =
        given_or(options, "accel", climbable * physics->gravity * sqrt(game->first->count));
    if (isnan(task->goal.x))
        task->goal = choose_goal(game, start, task->accel / physics->gravity);
    if (vec2_distance(start, task->goal) <= ATTEMPT_GOAL_RADII * physics->radius)
        return error_set(
            err, "%s: the start lies in the goal; move one of them, or use a smaller --radius",
            game->setup->name);
    return true;
}

/* Without a line of its own, a level has the cheapest route, at speeds that its bends allow. */
static void find_line(struct marble_attempt_rules *rules, const struct marble_world *world,
                      struct vec2 start)
{
    const double accel = rules->task.accel / rules->first->count,
                 reach = 8.0 * world->physics.radius;
    rules->line =
        marble_path_find(world, start, rules->task.goal, 0.6 * accel / world->physics.gravity, 2.0);
    if (rules->line.count == 0)
        rules->line = marble_path_through((struct vec2[]){start, rules->task.goal}, 2);

    const struct marble_path *line = &rules->line;
    rules->speeds = memory_new((size_t)line->count, sizeof *rules->speeds);
    for (int i = 0; i < line->count; i++)
        rules->speeds[i] = fmin(marble_path_bend_speed(line, line->along[i], reach, 0.5 * accel),
                                sqrt(2.0 * accel * reach));
}

/* 0 if it does not finish. */
static double expert_time(const struct marble_game_setup *game)
{
    struct marble_attempt *attempt = memory_new(1, sizeof *attempt);
    marble_attempt_begin(attempt, &game->rules);
    while (attempt->state == ATTEMPT_RUNNING &&
           attempt->ticks <= LEAST_TIME * ATTEMPT_TICKS_PER_SECOND)
        marble_attempt_tick(attempt, marble_push_of_input(marble_expert_input(attempt)));
    const double time =
        attempt->state == ATTEMPT_WON ? (double)attempt->ticks / ATTEMPT_TICKS_PER_SECOND : 0.0;
    free(attempt);
    return time;
}

static uint64_t hash_conditions(const struct marble_game_setup *game)
{
    const struct heightmap *map = game->world.map;
    const struct marble_physics *physics = &game->world.physics;
    const struct marble_task *task = &game->rules.task;
    const double numbers[] = {map->width,
                              map->cell.x,
                              map->cell.y,
                              physics->radius,
                              physics->gravity,
                              physics->friction,
                              physics->resistance,
                              physics->restitution,
                              physics->least_bounce,
                              fmax(physics->water, -1e30),
                              task->goal.x,
                              task->goal.y,
                              task->accel};
    uint64_t hash = hash_reals(HASH_START, numbers, COUNT_OF(numbers));
    for (size_t i = 0; i < heightmap_count(map); i += 1 + heightmap_count(map) / 1000000)
        hash = hash_real(hash, isnan(map->heights[i]) ? -1e30 : map->heights[i]);
    return marble_hash(hash, game->first);
}

static bool has_own_options(const struct options *options)
{
    for (const struct option_spec *spec = marble_options; spec->name; spec++) {
        if (level_is_overridden(options, spec->name))
            return true;
    }
    return level_is_overridden(options, "cell-size") ||
           level_is_overridden(options, "height-scale");
}

/* Built-in levels without a racing line can be played, but get no medals, and so are not listed. */
static bool set_medals(struct marble_game_setup *game, const struct options *options,
                       struct error *err)
{
    static const struct medals multiples = {.bronze = 4.0, .silver = 1.6, .gold = 1.08};
    if (!medals_read(&game->medals, options, LOWEST_WINS, err))
        return false;
    if ((game->has_racing_line || !game->setup->is_built_in) &&
        level_needs_own_medals(options, has_own_options(options)))
        game->medals = level_medals_for_time(expert_time(game), multiples);
    return true;
}

static bool make_rules(struct marble_game_setup *game, const struct options *options,
                       struct error *err)
{
    const struct marble_setup *setup = game->setup;
    struct marble_attempt_rules *rules = &game->rules;
    rules->first = game->first = marble_setup_balls(setup, &game->world, options, err);
    if (!game->first || !choose_task(game, options, err))
        return false;
    if (game->first->count > ATTEMPT_MOST_BALLS)
        return error_set(err, "%s: the game takes a chain of at most %d balls", setup->name,
                         ATTEMPT_MOST_BALLS);

    game->has_racing_line = marble_setup_racing_line(rules, setup, options);
    if (!game->has_racing_line)
        find_line(rules, &game->world, marble_place(&game->first->balls[0]));
    const double flat_time =
        marble_time_on_flat(&game->world.physics, rules->task.accel / game->first->count,
                            marble_path_length(&rules->line));
    rules->time = given_or(options, "time", fmax(LEAST_TIME, 10.0 * flat_time));
    return true;
}

struct marble_game_setup *marble_game_setup_new(const struct marble_setup *setup,
                                                const struct options *options, struct error *err)
{
    struct marble_game_setup *game = memory_new(1, sizeof *game);
    game->setup = setup;
    game->mass = options_real(options, "mass");
    game->is_standard = setup->is_built_in && !has_own_options(options);
    choose_physics(game, options);
    game->isometric = isometric_new(&setup->file, &game->world.physics);
    if (!make_rules(game, options, err) || !set_medals(game, options, err)) {
        marble_game_setup_free(game);
        return NULL;
    }
    game->conditions = hash_conditions(game);
    return game;
}

void marble_game_setup_free(struct marble_game_setup *game)
{
    isometric_free(game->isometric);
    marble_attempt_rules_free(&game->rules);
    free(game->first);
    marble_world_free(&game->world);
    free(game);
}

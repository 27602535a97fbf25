#include "modes/marble/track.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "engine/level.h"
#include "modes/marble/mode.h"
#include "sim/marble/ends.h"

/* The built-in levels have this ball and this push, on cells of this size. */
#define MODEL_CELL 0.5
#define MODEL_RADIUS 0.3
#define MODEL_ACCEL 5.0
#define MODEL_RESISTANCE 0.04
#define MODEL_RESTITUTION 0.3

#define MOST_CLIMB 3.0 /* the steepest slope that the push is made to hold on, on a steep map */
#define LEAST_TIME 90.0

struct vec2 marble_track_push(struct point input)
{
    return isometric_to_map(vec2_scale(vec2(input.x, input.y), 1.0 / TRACK_FULL_PUSH));
}

struct point marble_track_input(struct vec2 push)
{
    const struct vec2 way = isometric_from_map(vec3_xy(vec3_limit(vec3_above(push, 0.0), 1.0)));
    return (struct point){round_int(TRACK_FULL_PUSH * way.x), round_int(TRACK_FULL_PUSH * way.y)};
}

static double given_or(const struct options *options, const char *name, double otherwise)
{
    return options_source(options, name) == FROM_DEFAULT ? otherwise : options_real(options, name);
}

/*
 * A mountain would take an hour to cross with a ball too small to see. So a map that names no ball
 * plays like a model of it with the levels' cells: lengths and accelerations grow alike.
 */
static void choose_physics(struct marble_track *track, const struct options *options)
{
    const struct heightmap *map = &track->setup->file.map;
    const double scale =
        given_or(options, "radius", 0.0) > 0.0 ? 1.0 : fmax(map->cell.x, map->cell.y) / MODEL_CELL;
    struct marble_physics physics = marble_setup_physics(options);

    physics.radius = given_or(options, "radius", scale * MODEL_RADIUS);
    physics.gravity = given_or(options, "gravity", scale * physics.gravity);
    physics.least_bounce = given_or(options, "least-bounce", scale * 0.3);
    physics.resistance = given_or(options, "resistance", MODEL_RESISTANCE);
    physics.restitution = given_or(options, "restitution", MODEL_RESTITUTION);
    track->world = marble_world_new(map, &physics, MARBLE_FINE);
}

/* Over the gentlest slopes that leave a goal worth going to. */
static struct vec2 choose_goal(const struct marble_track *track, struct vec2 start,
                               double climbable)
{
    const double slopes[] = {0.5 * climbable, 0.7 * climbable, climbable, INFINITY};
    const struct marble_world *world = &track->world;
    struct vec2 goal = start;
    for (size_t i = 0; i < COUNT_OF(slopes) &&
                       vec2_distance(start, goal) < 9.0 * RACE_GOAL_RADII * world->physics.radius;
         i++)
        goal = marble_far_goal(world->map, world->physics.water, start, slopes[i]);
    return goal;
}

static bool choose_aim(struct marble_track *track, const struct options *options, struct error *err)
{
    const struct marble_physics *physics = &track->world.physics;
    const struct vec2 start = marble_place(&track->first->balls[0]);
    struct marble_aim *aim = &track->rules.aim;
    if (!marble_setup_aim(aim, track->setup, &track->world, options, err))
        return false;
    const double climbable =
        clamp(2.5 * marble_usual_slope(track->world.map, start), MODEL_ACCEL / 9.8, MOST_CLIMB);
    aim->accel =
        given_or(options, "accel", climbable * physics->gravity * sqrt(track->first->count));
    if (isnan(aim->goal.x))
        aim->goal = choose_goal(track, start, aim->accel / physics->gravity);
    if (vec2_distance(start, aim->goal) <= RACE_GOAL_RADII * physics->radius)
        return error_set(
            err, "%s: the start lies in the goal; move one of them, or use a smaller --radius",
            track->setup->name);
    return true;
}

static void take_level_speeds(struct marble_race_rules *rules, const struct marble_level *level)
{
    const int count = rules->line.count;
    rules->speeds = memory_new((size_t)count, sizeof *rules->speeds);
    for (int i = 0; i < count; i++)
        rules->speeds[i] = i > 0 && i + 1 < count ? level->via_speeds[i - 1] : 1e9;
}

/* Without a line of its own, a level has the cheapest route, at speeds that its bends allow. */
static void find_line(struct marble_race_rules *rules, const struct marble_world *world,
                      struct vec2 start)
{
    const double accel = rules->aim.accel / rules->first->count,
                 reach = 8.0 * world->physics.radius;
    rules->line =
        marble_way_find(world, start, rules->aim.goal, 0.6 * accel / world->physics.gravity, 2.0);
    if (rules->line.count == 0)
        rules->line = marble_way_through((struct vec2[]){start, rules->aim.goal}, 2);

    const struct marble_way *line = &rules->line;
    rules->speeds = memory_new((size_t)line->count, sizeof *rules->speeds);
    for (int i = 0; i < line->count; i++)
        rules->speeds[i] = fmin(marble_way_bend_speed(line, line->along[i], reach, 0.5 * accel),
                                sqrt(2.0 * accel * reach));
}

/* 0 if it does not finish. */
static double expert_time(const struct marble_track *track)
{
    struct marble_race *race = memory_new(1, sizeof *race);
    marble_race_begin(race, &track->rules);
    while (race->state == RACE_ON && race->ticks <= LEAST_TIME * RACE_TICKS_PER_SECOND)
        marble_race_tick(race, marble_track_push(marble_track_expert(race)));
    const double time = race->state == RACE_WON ? (double)race->ticks / RACE_TICKS_PER_SECOND : 0.0;
    free(race);
    return time;
}

static uint64_t hash_conditions(const struct marble_track *track)
{
    const struct heightmap *map = track->world.map;
    const struct marble_physics *physics = &track->world.physics;
    const struct marble_aim *aim = &track->rules.aim;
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
                              aim->goal.x,
                              aim->goal.y,
                              aim->accel};
    uint64_t hash = hash_reals(HASH_START, numbers, COUNT_OF(numbers));
    for (size_t i = 0; i < heightmap_count(map); i += 1 + heightmap_count(map) / 1000000)
        hash = hash_real(hash, isnan(map->heights[i]) ? -1e30 : map->heights[i]);
    return marble_hash(hash, track->first);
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

/* The built-in studies can be played, but are no part of the game's list. */
static bool set_medals(struct marble_track *track, const struct options *options, struct error *err)
{
    static const struct medals multiples = {.bronze = 4.0, .silver = 1.6, .gold = 1.08};
    if (!medals_read(&track->medals, options, LOWEST_WINS, err))
        return false;
    if ((track->has_way || !track->setup->is_built_in) &&
        level_needs_own_medals(options, has_own_options(options)))
        track->medals = level_medals_for_time(expert_time(track), multiples);
    return true;
}

static bool make_rules(struct marble_track *track, const struct options *options, struct error *err)
{
    const struct marble_setup *setup = track->setup;
    struct marble_race_rules *rules = &track->rules;
    rules->first = track->first = marble_setup_balls(setup, &track->world, options, err);
    if (!track->first || !choose_aim(track, options, err))
        return false;
    if (track->first->count > RACE_MOST_BALLS)
        return error_set(err, "%s: the game takes a chain of at most %d balls", setup->name,
                         RACE_MOST_BALLS);

    const struct vec2 start = marble_place(&track->first->balls[0]);
    rules->line = marble_setup_line(setup, options, start, rules->aim.goal);
    track->has_way = rules->line.count > 0;
    if (track->has_way)
        take_level_speeds(rules, &setup->level);
    else
        find_line(rules, &track->world, start);
    const double level_time =
        marble_level_time(&track->world.physics, rules->aim.accel / track->first->count,
                          marble_way_length(&rules->line));
    rules->time = given_or(options, "time", fmax(LEAST_TIME, 10.0 * level_time));
    return true;
}

struct marble_track *marble_track_new(const struct marble_setup *setup,
                                      const struct options *options, struct error *err)
{
    struct marble_track *track = memory_new(1, sizeof *track);
    track->setup = setup;
    track->mass = options_real(options, "mass");
    track->is_standard = setup->is_built_in && !has_own_options(options);
    choose_physics(track, options);
    track->isometric = isometric_new(&setup->file, &track->world.physics);
    if (!make_rules(track, options, err) || !set_medals(track, options, err)) {
        marble_track_free(track);
        return NULL;
    }
    track->conditions = hash_conditions(track);
    return track;
}

void marble_track_free(struct marble_track *track)
{
    isometric_free(track->isometric);
    free(track->rules.speeds);
    marble_way_free(&track->rules.line);
    free(track->first);
    marble_world_free(&track->world);
    free(track);
}

/* Putting balls on the ground. */
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/marble/impulse.h"
#include "sim/marble/marble.h"
#include "sim/marble/modes.h"
#include "sim/marble/rods.h"
#include "sim/marble/touch.h"

static double deepest_gap(const struct marble_ball *ball)
{
    double gap = INFINITY;
    for (int j = 0; j < ball->touch_count; j++)
        gap = fmin(gap, ball->touches[j].gap);
    return gap;
}

/* Where the ball does not fit the ground at its contact, it is raised until it does. */
static void raise_clear(struct marble *lone)
{
    struct marble_ball *ball = &lone->balls[0];
    for (int round = 0; round < 10000; round++) {
        ball->search_holds_for = 0.0;
        touch_find(lone);
        const double gap = deepest_gap(ball);
        if (gap > -0.5 * IMPULSE_SUNK * lone->world->tolerance.gap)
            return;
        ball->touches[0].holds = false;
        ball->mode = MARBLE_FLY;
        ball->centre.z -= gap;
    }
}

static struct marble *allocate(const struct marble_world *world, int count)
{
    struct marble *marble = memory_new(1, sizeof *marble + (size_t)count * sizeof *marble->balls);
    marble->world = world;
    marble->count = count;
    marble->smooth_step = 0.1 * world->natural_time;
    marble->to_event = INFINITY;
    return marble;
}

static struct marble_ball ball_at(const struct marble_world *world,
                                  const struct marble_start *start)
{
    const double radius = world->physics.radius;
    struct marble *lone = allocate(world, 1);
    struct marble_ball *ball = &lone->balls[0];

    ball->inertia = start->inertia > 0.0 ? start->inertia : world->physics.inertia;
    ball->surface = surface_of(world->map);
    const struct surface_point point = surface_at(&ball->surface, start->at);
    ball->normal = surface_normal(&point);
    ball->centre = vec3_along(vec3_above(start->at, point.height), ball->normal, radius);
    ball->attitude.w = 1.0;
    ball->touches[0] =
        (struct marble_touch){.other = MARBLE_GROUND, .holds = true, .at = start->at};
    ball->touch_count = 1;
    raise_clear(lone);

    ball->velocity = vec3_above(start->velocity, vec2_dot(start->velocity, point.slope));
    ball->spin =
        vec3_along(vec3_cross(ball->normal, ball->velocity), ball->normal, radius * start->twist);
    if (start->drop > 0.0) {
        ball->centre.z += start->drop;
        ball->velocity.z = 0.0;
        ball->touches[0].holds = false;
        ball->mode = MARBLE_FLY;
    }
    const struct marble_ball placed = *ball;
    free(lone);
    return placed;
}

bool marble_check_place(const struct marble_world *world, struct vec2 at, struct error *err)
{
    struct surface surface = surface_of(world->map);
    const struct vec2 far = {(world->map->width - 1) * world->map->cell.x,
                             (world->map->height - 1) * world->map->cell.y};
    switch (marble_hazard(world, at, surface_at(&surface, at).height + world->physics.radius)) {
    case MARBLE_OFF_MAP:
        return error_set(err, "%g,%g is off the map, which runs from 0,0 to %g,%g metres", at.x,
                         at.y, far.x, far.y);
    case MARBLE_NO_DATA:
        return error_set(err, "%g,%g is in a cell without data", at.x, at.y);
    case MARBLE_IN_WATER:
        return error_set(err, "%g,%g is under water", at.x, at.y);
    default:
        return true;
    }
}

static bool check_ball(const struct marble *marble, int index, struct vec2 at, struct error *err)
{
    const struct marble_world *world = marble->world;
    const struct marble_ball *ball = &marble->balls[index];
    for (int other = 0; other < index; other++) {
        const double apart = vec3_distance(ball->centre, marble->balls[other].centre);
        if (apart < 2.0 * world->physics.radius * (1.0 - 1e-9))
            return error_set(err, "%g,%g is %g m from ball %d; centres must be %g m apart or more",
                             at.x, at.y, apart, other, 2.0 * world->physics.radius);
    }
    return true;
}

struct marble *marble_new(const struct marble_world *world, const struct marble_start *starts,
                          int count, struct error *err)
{
    struct marble *marble = allocate(world, count);
    for (int i = 0; i < count; i++) {
        const bool is_on_ground = marble_check_place(world, starts[i].at, err);
        if (is_on_ground)
            marble->balls[i] = ball_at(world, &starts[i]);
        if (!is_on_ground || !check_ball(marble, i, starts[i].at, err)) {
            if (count > 1)
                error_prefix(err, "ball %d at ", i);
            else
                error_prefix(err, "the start ");
            free(marble);
            return NULL;
        }
        if (i > 0)
            marble->balls[i - 1].rod =
                vec3_distance(marble->balls[i - 1].centre, marble->balls[i].centre);
    }
    touch_find(marble);
    rods_even_out(marble);

    /* So that the first state already says whether it slips. */
    struct marble_instant *now = memory_new(1, sizeof *now);
    modes_choose(marble, now);
    free(now);
    return marble;
}

/* The contact along `way` from `from` at which a ball's centre is a rod's length from `centre`. */
static struct vec2 one_rod_on(const struct marble_world *world, struct vec2 from,
                              struct vec3 centre, struct vec2 way, double rod)
{
    double near = 0.0, far = rod + 2.0 * world->physics.radius;
    for (int round = 0; round < 52; round++) {
        const double middle = 0.5 * (near + far);
        const struct marble_start start = {.at = vec2_along(from, way, middle)};
        if (vec3_distance(ball_at(world, &start).centre, centre) < rod)
            near = middle;
        else
            far = middle;
    }
    return vec2_along(from, way, far);
}

static bool is_dry(const struct marble_world *world, struct vec2 at)
{
    struct surface surface = surface_of(world->map);
    return marble_hazard(world, at, surface_at(&surface, at).height) == MARBLE_MOVING;
}

/* Whether the next ball fits along `way`, with `margin` to spare ahead of it and to each side. */
static bool has_room(const struct marble_world *world, const struct marble_start *starts, int count,
                     struct vec2 way, double rod, double margin)
{
    const struct vec2 at = vec2_along(starts[count - 1].at, way, rod);
    const struct vec2 ahead = vec2_along(at, way, margin);
    for (int i = 0; i + 1 < count; i++) {
        if (vec2_distance(starts[i].at, at) < 2.5 * world->physics.radius ||
            vec2_distance(starts[i].at, ahead) < 2.5 * world->physics.radius)
            return false;
    }
    return is_dry(world, at) && is_dry(world, vec2_along(ahead, vec2_perp(way), margin)) &&
           is_dry(world, vec2_along(ahead, vec2_perp(way), -margin));
}

/* Straight on if there is room, or else with the least turn to the left or right that finds some.
 */
static struct vec2 free_way(const struct marble_world *world, const struct marble_start *starts,
                            int count, struct vec2 way, double rod)
{
    for (int margin = 2; margin >= 0; margin--) {
        struct vec2 ways[2] = {way, way};
        for (int turn = 0; turn < 2 * 14; turn++) {
            struct vec2 *tried = &ways[turn % 2];
            if (has_room(world, starts, count, *tried, rod, margin * rod))
                return *tried;
            *tried = vec2_unit(vec2_along(*tried, vec2_perp(*tried), turn % 2 ? -0.15 : 0.15));
        }
    }
    return way;
}

void marble_lay_chain(const struct marble_world *world, struct marble_start *starts, int count,
                      struct vec2 direction, double rod)
{
    struct vec2 way = vec2_unit(direction);
    for (int i = 1; i < count; i++) {
        const struct marble_start before = {.at = starts[i - 1].at};
        way = free_way(world, starts, i, way, rod);
        starts[i].at = one_rod_on(world, before.at, ball_at(world, &before).centre, way, rod);
    }
}

#include "sim/marble/start.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/marble/contact_modes.h"
#include "sim/marble/contacts.h"
#include "sim/marble/impulse_step.h"
#include "sim/marble/rods.h"

static double deepest_gap(const struct marble_ball *ball)
{
    double gap = INFINITY;
    for (int j = 0; j < ball->contact_count; j++)
        gap = fmin(gap, ball->contacts[j].gap);
    return gap;
}

/* Where the ball does not fit the ground at its contact, it is raised until it does. */
static void raise_clear(struct marble *single)
{
    struct marble_ball *ball = &single->balls[0];
    for (int round = 0; round < 10000; round++) {
        ball->search_valid_within = 0.0;
        marble_contacts_find(single);
        const double gap = deepest_gap(ball);
        if (gap > -0.5 * MARBLE_IMPACT_DEPTH * single->world->tolerance.gap)
            return;
        ball->contacts[0].is_active = false;
        ball->mode = MARBLE_FLY;
        ball->centre.z -= gap;
    }
}

static struct marble *allocate(const struct marble_world *world, int count)
{
    struct marble *marble = memory_new(1, sizeof *marble + (size_t)count * sizeof *marble->balls);
    marble->world = world;
    marble->count = count;
    marble->ode_step = 0.1 * world->natural_time;
    marble->to_event = INFINITY;
    return marble;
}

static struct marble_ball ball_at(const struct marble_world *world,
                                  const struct marble_start *start)
{
    const double radius = world->physics.radius;
    struct marble *single = allocate(world, 1);
    struct marble_ball *ball = &single->balls[0];

    ball->inertia = start->inertia > 0.0 ? start->inertia : world->physics.inertia;
    ball->surface = surface_of(world->map);
    const struct surface_point point = surface_at(&ball->surface, start->at);
    ball->normal = surface_normal(&point);
    ball->centre = vec3_along(vec3_above(start->at, point.height), ball->normal, radius);
    ball->attitude.w = 1.0;
    ball->contacts[0] =
        (struct marble_contact){.other = MARBLE_GROUND, .is_active = true, .at = start->at};
    ball->contact_count = 1;
    raise_clear(single);

    ball->velocity = vec3_above(start->velocity, vec2_dot(start->velocity, point.slope));
    ball->spin =
        vec3_along(vec3_cross(ball->normal, ball->velocity), ball->normal, radius * start->twist);
    if (start->drop > 0.0) {
        ball->centre.z += start->drop;
        ball->velocity.z = 0.0;
        ball->contacts[0].is_active = false;
        ball->mode = MARBLE_FLY;
    }
    const struct marble_ball placed = *ball;
    free(single);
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
    marble_contacts_find(marble);
    marble_rods_constrain_velocities(marble);

    /* So that the first state already says whether it slips. */
    struct marble_evaluation *now = memory_new(1, sizeof *now);
    marble_choose_modes(marble, now);
    free(now);
    return marble;
}

/* The contact along `direction` from `from` at which a ball's centre is `rod` from `centre`. */
static struct vec2 next_contact(const struct marble_world *world, struct vec2 from,
                                struct vec3 centre, struct vec2 direction, double rod)
{
    double near = 0.0, far = rod + 2.0 * world->physics.radius;
    for (int round = 0; round < 52; round++) {
        const double middle = 0.5 * (near + far);
        const struct marble_start start = {.at = vec2_along(from, direction, middle)};
        if (vec3_distance(ball_at(world, &start).centre, centre) < rod)
            near = middle;
        else
            far = middle;
    }
    return vec2_along(from, direction, far);
}

static bool is_safe_ground(const struct marble_world *world, struct vec2 at)
{
    struct surface surface = surface_of(world->map);
    return marble_hazard(world, at, surface_at(&surface, at).height) == MARBLE_MOVING;
}

/* Whether the next ball fits in `direction`, with `margin` to spare ahead and to each side. */
static bool has_room(const struct marble_world *world, const struct marble_start *starts, int count,
                     struct vec2 direction, double rod, double margin)
{
    const struct vec2 at = vec2_along(starts[count - 1].at, direction, rod);
    const struct vec2 ahead = vec2_along(at, direction, margin);
    for (int i = 0; i + 1 < count; i++) {
        if (vec2_distance(starts[i].at, at) < 2.5 * world->physics.radius ||
            vec2_distance(starts[i].at, ahead) < 2.5 * world->physics.radius)
            return false;
    }
    return is_safe_ground(world, at) &&
           is_safe_ground(world, vec2_along(ahead, vec2_perp(direction), margin)) &&
           is_safe_ground(world, vec2_along(ahead, vec2_perp(direction), -margin));
}

/* Straight on if there is room; otherwise with the least turn to either side that finds room. */
static struct vec2 free_direction(const struct marble_world *world,
                                  const struct marble_start *starts, int count,
                                  struct vec2 direction, double rod)
{
    for (int margin = 2; margin >= 0; margin--) {
        struct vec2 directions[2] = {direction, direction};
        for (int turn = 0; turn < 2 * 14; turn++) {
            struct vec2 *tried = &directions[turn % 2];
            if (has_room(world, starts, count, *tried, rod, margin * rod))
                return *tried;
            *tried = vec2_unit(vec2_along(*tried, vec2_perp(*tried), turn % 2 ? -0.15 : 0.15));
        }
    }
    return direction;
}

void marble_lay_chain(const struct marble_world *world, struct marble_start *starts, int count,
                      struct vec2 direction, double rod)
{
    direction = vec2_unit(direction);
    for (int i = 1; i < count; i++) {
        const struct marble_start before = {.at = starts[i - 1].at};
        direction = free_direction(world, starts, i, direction, rod);
        starts[i].at =
            next_contact(world, before.at, ball_at(world, &before).centre, direction, rod);
    }
}

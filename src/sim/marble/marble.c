#include "sim/marble/marble.h"

#include <string.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "sim/marble/impulse.h"
#include "sim/marble/modes.h"
#include "sim/marble/smooth.h"
#include "sim/marble/touch.h"

/* In natural times, which are 0.1 s for the default ball. */
#define LEAST_IMPULSE_STEP 1e-4
#define MOST_IMPULSE_STEP 0.02
#define IMPULSE_SPELL 0.3 /* taken when smooth steps make too little progress */
#define STILL_TIME 0.5    /* for which impulse steps must leave it still before it is at rest */

enum { MOST_STRAIN = 400 };

static size_t size_of(const struct marble *marble)
{
    return sizeof *marble + (size_t)marble->count * sizeof *marble->balls;
}

struct marble *marble_copy(const struct marble *marble)
{
    return memory_copy(marble, 1, size_of(marble));
}

void marble_assign(struct marble *to, const struct marble *from)
{
    memcpy(to, from, size_of(from));
}

struct vec2 marble_place(const struct marble_ball *ball)
{
    return touch_is_held(ball) ? ball->touches[0].at : vec3_xy(ball->centre);
}

double marble_twist(const struct marble *marble, int index)
{
    const struct marble_ball *ball = &marble->balls[index];
    return vec3_dot(ball->spin, ball->normal) / marble->world->physics.radius;
}

struct marble_energy marble_ball_energy(const struct marble *marble, int index)
{
    const struct marble_physics *physics = &marble->world->physics;
    const struct marble_ball *ball = &marble->balls[index];
    return (struct marble_energy){physics->gravity * ball->centre.z,
                                  0.5 * vec3_dot(ball->velocity, ball->velocity),
                                  0.5 * ball->inertia * vec3_dot(ball->spin, ball->spin)};
}

double marble_kinetic_energy(const struct marble *marble)
{
    double sum = 0.0;
    for (int i = 0; i < marble->count; i++) {
        const struct marble_energy energy = marble_ball_energy(marble, i);
        sum += energy.translational + energy.rotational;
    }
    return sum;
}

double marble_total_energy(const struct marble *marble)
{
    double sum = marble_kinetic_energy(marble);
    for (int i = 0; i < marble->count; i++)
        sum += marble_ball_energy(marble, i).potential;
    return sum;
}

uint64_t marble_hash(uint64_t hash, const struct marble *marble)
{
    for (int i = 0; i < marble->count; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        const double numbers[] = {
            ball->centre.x,   ball->centre.y, ball->centre.z, ball->velocity.x, ball->velocity.y,
            ball->velocity.z, ball->spin.x,   ball->spin.y,   ball->spin.z,     ball->inertia};
        hash = hash_reals(hash, numbers, COUNT_OF(numbers));
    }
    return hash;
}

enum marble_outcome marble_hazard(const struct marble_world *world, struct vec2 place,
                                  double centre_height)
{
    const struct heightmap *map = world->map;
    const struct point cell = heightmap_cell_near(map, surface_flip(map, place));
    if (!heightmap_contains(map, cell))
        return MARBLE_OFF_MAP;
    if (isnan(heightmap_at(map, cell)))
        return MARBLE_NO_DATA;
    return centre_height < world->physics.water ? MARBLE_IN_WATER : MARBLE_MOVING;
}

void marble_push(struct marble *marble, struct vec2 push)
{
    if (push.x == marble->push.x && push.y == marble->push.y)
        return;
    marble->push = push;
    marble->still_for = 0.0;
    if (marble->outcome == MARBLE_AT_REST)
        marble->outcome = MARBLE_MOVING;
}

static double greatest_speed(const struct marble *marble)
{
    double most = 0.0;
    for (int i = 0; i < marble->count; i++)
        most = fmax(most, vec3_dot(marble->balls[i].velocity, marble->balls[i].velocity));
    return sqrt(most);
}

static bool is_still(const struct marble *marble)
{
    const double crawl = 10.0 * marble->world->tolerance.crawl;
    for (int i = 0; i < marble->count; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        if (touch_is_held(ball) && vec3_length(vec3_cross(ball->spin, ball->normal)) > crawl)
            return false;
    }
    return greatest_speed(marble) < crawl;
}

/* They start very short, so that one which only crosses an event costs no accuracy. */
static double take_impulse_step(struct marble *marble, double limit)
{
    const struct marble_world *world = marble->world;
    const double longest = fmin(MOST_IMPULSE_STEP * world->natural_time,
                                0.1 * world->physics.radius / (greatest_speed(marble) + 1e-30));
    const double wanted =
        fmin(fmax(marble->impulse_step, LEAST_IMPULSE_STEP * world->natural_time), longest);
    const double step = fmin(wanted, limit);

    impulse_step(marble, step);
    marble->impulse_step = 1.5 * wanted;
    marble->to_event = INFINITY;
    marble->still_for = is_still(marble) ? marble->still_for + step : 0.0;
    if (marble->still_for > STILL_TIME * world->natural_time) {
        const double kinetic = marble_kinetic_energy(marble);
        modes_rest(marble);
        marble->lost += kinetic - marble_kinetic_energy(marble);
    }
    return step;
}

/* How many smooth steps a second are reasonable: more for more balls, and on a finer map. */
static double reasonable_rate(const struct marble *marble)
{
    const struct marble_world *world = marble->world;
    const double detail = fmin(world->physics.radius, fmin(world->map->cell.x, world->map->cell.y));
    return 500.0 / world->natural_time +
           (150.0 + 5.0 * marble->count) * greatest_speed(marble) / detail;
}

static double take_step(struct marble *marble, double limit)
{
    if (marble->strain > MOST_STRAIN) {
        marble->strain = 0.5 * MOST_STRAIN;
        marble->impulses_until = marble->time + IMPULSE_SPELL * marble->world->natural_time;
    }
    if (marble->time < marble->impulses_until)
        return take_impulse_step(marble, limit);
    if (impulse_is_due(marble)) {
        impulse_step(marble, 0.0);
        marble->strain += 5.0;
        marble->to_event = INFINITY;
        return 0.0;
    }
    const double step = smooth_step(marble, limit);
    if (step < 0.0)
        return take_impulse_step(marble, limit);
    marble->strain = fmax(marble->strain - step * reasonable_rate(marble), 0.0);
    if (step > marble->impulse_step)
        marble->impulse_step = marble->still_for = 0.0;
    return step;
}

void marble_take_step(struct marble *marble, double until)
{
    const double limit = until - marble->time;
    marble->impact = 0.0;
    if (marble->outcome == MARBLE_AT_REST)
        marble->time = until;
    if (marble->outcome != MARBLE_MOVING)
        return;

    const double step = take_step(marble, limit);
    marble->time = step < limit ? fmin(marble->time + step, until) : until;
    for (int i = 0; i < marble->count && marble->outcome == MARBLE_MOVING; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        marble->outcome = marble_hazard(marble->world, marble_place(ball), ball->centre.z);
    }
}

void marble_advance(struct marble *marble, double until)
{
    while (marble->time < until && !marble_is_lost(marble))
        marble_take_step(marble, until);
}

#include "sim/marble/step.h"

#include "base/maths.h"
#include "sim/marble/contact_modes.h"
#include "sim/marble/contacts.h"
#include "sim/marble/impulse_step.h"
#include "sim/marble/ode_step.h"

/* In natural times, which are 0.1 s for the default ball. */
#define LEAST_IMPULSE_STEP 1e-4
#define MOST_IMPULSE_STEP 0.02
#define IMPULSE_PERIOD 0.3 /* of impulse steps, after ODE steps make too little progress */
#define STILL_TIME 0.5     /* for which impulse steps must leave it still before it is at rest */

enum { MOST_EXCESS_STEPS = 400 };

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
        if (marble_is_on_ground(ball) && vec3_length(vec3_cross(ball->spin, ball->normal)) > crawl)
            return false;
    }
    return greatest_speed(marble) < crawl;
}

/* Impulse steps start very short, so that one which only crosses an event costs no accuracy. */
static double take_impulse_step(struct marble *marble, double limit)
{
    const struct marble_world *world = marble->world;
    const double longest = fmin(MOST_IMPULSE_STEP * world->natural_time,
                                0.1 * world->physics.radius / (greatest_speed(marble) + 1e-30));
    const double wanted =
        fmin(fmax(marble->impulse_step, LEAST_IMPULSE_STEP * world->natural_time), longest);
    const double step = fmin(wanted, limit);

    marble_impulse_step(marble, step);
    marble->impulse_step = 1.5 * wanted;
    marble->to_event = INFINITY;
    marble->still_for = is_still(marble) ? marble->still_for + step : 0.0;
    if (marble->still_for > STILL_TIME * world->natural_time) {
        const double kinetic = marble_kinetic_energy(marble);
        marble_bring_to_rest(marble);
        marble->lost += kinetic - marble_kinetic_energy(marble);
    }
    return step;
}

/* How many ODE steps a simulated second should need: more for more balls, and on a finer map. */
static double fair_step_rate(const struct marble *marble)
{
    const struct marble_world *world = marble->world;
    const double detail = fmin(world->physics.radius, fmin(world->map->cell.x, world->map->cell.y));
    return 500.0 / world->natural_time +
           (150.0 + 5.0 * marble->count) * greatest_speed(marble) / detail;
}

static double take_step(struct marble *marble, double limit)
{
    if (marble->excess_steps > MOST_EXCESS_STEPS) {
        marble->excess_steps = 0.5 * MOST_EXCESS_STEPS;
        marble->impulses_until = marble->time + IMPULSE_PERIOD * marble->world->natural_time;
    }
    if (marble->time < marble->impulses_until)
        return take_impulse_step(marble, limit);
    if (marble_has_impact(marble)) {
        marble_impulse_step(marble, 0.0);
        marble->excess_steps += 5.0;
        marble->to_event = INFINITY;
        return 0.0;
    }
    const double step = marble_ode_step(marble, limit);
    if (step < 0.0)
        return take_impulse_step(marble, limit);
    marble->excess_steps = fmax(marble->excess_steps - step * fair_step_rate(marble), 0.0);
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

#include "sim/marble/ode_step.h"

#include <string.h>

#include "base/maths.h"
#include "sim/marble/contact_modes.h"
#include "sim/marble/contacts.h"
#include "sim/marble/impulse_step.h"
#include "sim/marble/rods.h"

/*
 * A margin says how far a ball is from an event, in units of that event's tolerance. The event has
 * happened below 0, and a step that ends below -1 is taken again, shorter.
 */
enum margin {
    MARGIN_LEFT, /* these four are the borders of the patch, across which curvature jumps */
    MARGIN_RIGHT,
    MARGIN_BOTTOM,
    MARGIN_TOP,
    MARGIN_LOAD,
    MARGIN_FRICTION, /* friction to spare while rolling; else the slip, which must not reverse */
    MARGIN_FIT,
    MARGIN_GAP,
    MARGIN_HAZARD,
    MARGIN_COUNT
};

enum { STAGES = 7, MOST_TRIES = 60 };

struct step_trial {
    struct marble_evaluation start, end;
    union marble_ode_state stages[STAGES - 2][MARBLE_MOST_BALLS];
    double before[MARBLE_MOST_BALLS][MARGIN_COUNT], after[MARBLE_MOST_BALLS][MARGIN_COUNT];
    struct marble_ball saved[MARBLE_MOST_BALLS];
};

/* Dormand and Prince's 5(4) pair. Returns the error as a multiple of what is allowed. */
static double integrate(const struct marble *marble, struct step_trial *trial, double step)
{
    static const double weights[STAGES - 1][STAGES - 1] = {
        {1.0 / 5},
        {3.0 / 40, 9.0 / 40},
        {44.0 / 45, -56.0 / 15, 32.0 / 9},
        {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
        {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
        {35.0 / 384, 0.0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84}};
    static const double errors[STAGES] = {71.0 / 57600,      0.0,        -71.0 / 16695, 71.0 / 1920,
                                          -17253.0 / 339200, 22.0 / 525, -1.0 / 40};
    union marble_ode_state *rates[STAGES] = {[0] = trial->start.rates,
                                             [STAGES - 1] = trial->end.rates};
    for (int stage = 1; stage < STAGES; stage++) {
        if (stage < STAGES - 1)
            rates[stage] = trial->stages[stage - 1];
        for (int i = 0; i < marble->count; i++) {
            union marble_ode_state state = trial->start.states[i];
            for (int known = 0; known < stage; known++) {
                const double weight = step * weights[stage - 1][known];
                for (int n = 0; n < MARBLE_ODE_SIZE; n++)
                    state.numbers[n] += weight * rates[known][i].numbers[n];
            }
            trial->end.states[i] = state;
        }
        marble_rates(marble, trial->end.states, rates[stage], trial->end.forces);
    }

    const struct marble_world *world = marble->world;
    double sum = 0.0;
    for (int i = 0; i < marble->count; i++) {
        union marble_ode_state error = {.numbers = {0.0}};
        for (int stage = 0; stage < STAGES; stage++) {
            for (int n = 0; n < MARBLE_ODE_SIZE; n++)
                error.numbers[n] += errors[stage] * rates[stage][i].numbers[n];
        }
        /* The attitude does not affect the motion, so it is allowed a greater error. */
        sum += vec3_dot(error.place, error.place) / square(world->physics.radius) +
               (vec3_dot(error.velocity, error.velocity) + vec3_dot(error.spin, error.spin)) /
                   square(world->natural_speed) +
               1e-4 * (square(error.attitude.w) + vec3_dot(error.attitude.v, error.attitude.v));
    }
    return step * sqrt(sum) / world->tolerance.step;
}

/* A chain crosses borders often, and its rods are corrected anyway. */
static double border_tolerance(const struct marble *marble)
{
    const struct marble_world *world = marble->world;
    const double loose = 1e-4 * fmin(world->physics.radius, world->map->cell.x);
    return marble->count > 1 ? fmax(world->tolerance.border, loose) : world->tolerance.border;
}

static void measure_contact(const struct marble *marble, const struct marble_ball *ball,
                            const struct marble_evaluation *instant, int index, double *margins)
{
    const struct marble_world *world = marble->world;
    const struct marble_forces *forces = &instant->forces[index];
    const struct vec3 place = instant->states[index].place;
    const struct vec2 cell = world->map->cell;
    const struct point patch = ball->surface.patch.index;
    const double per_border = 1.0 / border_tolerance(marble);

    margins[MARGIN_LEFT] = (place.x - patch.x * cell.x) * per_border;
    margins[MARGIN_RIGHT] = cell.x * per_border - margins[MARGIN_LEFT];
    margins[MARGIN_BOTTOM] = (place.y - patch.y * cell.y) * per_border;
    margins[MARGIN_TOP] = cell.y * per_border - margins[MARGIN_BOTTOM];
    margins[MARGIN_LOAD] = forces->load / world->tolerance.force;
    margins[MARGIN_FIT] = forces->kinematics.fit / (0.5 * MARBLE_LEAST_FIT) - 2.0;
    margins[MARGIN_FRICTION] = INFINITY;
    if (ball->mode == MARBLE_ROLL)
        margins[MARGIN_FRICTION] = (forces->load - vec3_length(forces->static_friction) /
                                                       fmax(world->physics.friction, 1e-9)) /
                                   world->tolerance.force;
    else if (world->physics.friction > 0.0)
        margins[MARGIN_FRICTION] =
            vec3_dot(forces->slip, forces->slip_direction) / (1e-3 * world->tolerance.slip);
}

static double gap_margin(const struct marble_world *world, const struct marble_ball *ball)
{
    double gap = MARBLE_CONTACT_RANGE * world->physics.radius;
    for (int j = 0; j < ball->contact_count; j++) {
        if (!ball->contacts[j].is_active && ball->contacts[j].gap < gap)
            gap = ball->contacts[j].gap;
    }
    return (gap / world->tolerance.gap + MARBLE_IMPACT_DEPTH) / (1.0 - MARBLE_IMPACT_DEPTH);
}

/* The margins that depend on the forces. `marble` has the modes and patches of the step's start. */
static void measure_forces(const struct marble *marble, const struct marble_evaluation *instant,
                           double margins[][MARGIN_COUNT])
{
    for (int i = 0; i < marble->count; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        for (int kind = 0; kind < MARGIN_COUNT; kind++)
            margins[i][kind] = INFINITY;
        if (ball->mode != MARBLE_FLY)
            measure_contact(marble, ball, instant, i, margins[i]);
    }
}

/* There is no distance to a hazard, so its moment is found by halving the step. */
static void measure_surroundings(const struct marble *marble, double margins[][MARGIN_COUNT],
                                 double step)
{
    const struct marble_world *world = marble->world;
    for (int i = 0; i < marble->count; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        margins[i][MARGIN_GAP] = gap_margin(world, ball);
        if (step * vec3_length(ball->velocity) > world->tolerance.border &&
            marble_hazard(world, marble_place(ball), ball->centre.z) != MARBLE_MOVING)
            margins[i][MARGIN_HAZARD] = -2.0;
    }
}

/* The lesser of `most` and `amount / rate`, for a positive rate; otherwise `most`. */
static double limit_time(double most, double amount, double rate)
{
    return rate * most > amount ? amount / rate : most;
}

/* Stops short of where a slip or a roll dies away, since its direction flips there. */
static double limit_on_ground(const struct marble *marble, const struct step_trial *trial,
                              int index, double most)
{
    const struct marble_world *world = marble->world;
    const struct marble_physics *physics = &world->physics;
    const struct marble_forces *forces = &trial->start.forces[index];
    const struct vec2 rate =
        vec2_scale(forces->kinematics.contact_velocity, 1.0 / border_tolerance(marble));
    const double *margins = trial->before[index];

    most = limit_time(most, margins[rate.x > 0.0 ? MARGIN_RIGHT : MARGIN_LEFT] + 0.5, fabs(rate.x));
    most = limit_time(most, margins[rate.y > 0.0 ? MARGIN_TOP : MARGIN_BOTTOM] + 0.5, fabs(rate.y));

    const double slip = vec3_length(forces->slip), roll = vec3_length(forces->roll);
    if (physics->friction > 0.0 && slip > world->tolerance.slip)
        most = limit_time(most, slip - 0.5 * world->tolerance.slip,
                          (physics->friction * forces->load +
                           vec3_dot(forces->static_friction, forces->slip_direction)) *
                              (1.0 + 1.0 / marble->balls[index].inertia));
    if (physics->resistance > 0.0 && roll >= world->tolerance.crawl) {
        const struct vec3 change =
            vec3_add(vec3_cross(trial->start.rates[index].spin, forces->kinematics.normal),
                     vec3_cross(marble->balls[index].spin, forces->kinematics.normal_rate));
        most = limit_time(most, roll - 0.5 * world->tolerance.crawl,
                          -vec3_dot(change, forces->roll_direction));
    }
    return most;
}

/* No ball may go so far in one step that it could pass through something and out again. */
static double limit_step(const struct marble *marble, const struct step_trial *trial, double most)
{
    const struct marble_world *world = marble->world;
    const double radius = world->physics.radius;
    for (int i = 0; i < marble->count; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        const double speed = vec3_length(ball->velocity) + 0.5 * world->natural_speed;
        if (ball->mode != MARBLE_FLY)
            most = limit_on_ground(marble, trial, i, most);
        if (marble->count > 2 || marble_world_is_tight(world, vec3_xy(ball->centre)))
            most = limit_time(most, 0.5 * MARBLE_CONTACT_RANGE * radius, speed);
        else if (ball->mode == MARBLE_FLY)
            most = limit_time(most, MARBLE_CONTACT_RANGE * radius, speed);
        for (int j = 0; j < ball->contact_count; j++) {
            const struct marble_contact *contact = &ball->contacts[j];
            const double graze = sqrt(1e3 * world->tolerance.gap * radius);
            const double passing =
                contact->other == MARBLE_GROUND
                    ? speed
                    : vec3_distance(ball->velocity, marble->balls[contact->other].velocity) +
                          0.5 * world->natural_speed;
            if (!contact->is_active)
                most = limit_time(most, fmax(contact->gap, graze), passing);
        }
    }
    return most;
}

/* What fraction of the step to try instead, or 1 if it is acceptable. */
static double fraction_to_retry(const struct step_trial *trial, int count)
{
    double fraction = 1.0;
    for (int i = 0; i < count; i++) {
        for (int kind = 0; kind < MARGIN_COUNT; kind++) {
            const double before = trial->before[i][kind], after = trial->after[i][kind];
            if (after >= -1.0)
                continue;
            const double guess = isfinite(before) ? (before + 0.5) / (before - after) : 0.5;
            fraction = fmin(fraction, clamp(guess, 0.1, 1.0 - 1e-9));
        }
    }
    return fraction;
}

/*
 * Extrapolates the margins to the next event, in lengths of the last step. The borders of the patch
 * are left to limit_on_ground().
 */
static double steps_to_event(const struct step_trial *trial, int count)
{
    double steps = 1e9;
    for (int i = 0; i < count; i++) {
        for (int kind = MARGIN_LOAD; kind <= MARGIN_GAP; kind++) {
            const double before = trial->before[i][kind], after = trial->after[i][kind];
            if (after >= 0.0 && isfinite(before))
                steps = limit_time(steps, after + 0.5, before - after);
        }
    }
    return steps;
}

static void move_balls(struct marble *marble, const struct marble_evaluation *end)
{
    for (int i = 0; i < marble->count; i++) {
        struct marble_ball *ball = &marble->balls[i];
        const union marble_ode_state *state = &end->states[i];
        ball->centre = end->forces[i].centre;
        ball->velocity = state->velocity;
        ball->spin = state->spin;
        ball->attitude = quaternion_unit(state->attitude);
        if (ball->mode != MARBLE_FLY)
            ball->contacts[0].at = vec3_xy(state->place);
    }
    marble_contacts_find(marble);
}

/* In a hollow that is barely too tight for the ball, a contact can jump to the far side. */
static bool has_jumped(const struct marble *marble, const struct marble_evaluation *end)
{
    const double most = sqrt(marble->world->tolerance.gap / marble->world->physics.radius);
    for (int i = 0; i < marble->count; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        if (ball->mode != MARBLE_FLY &&
            (!marble_is_on_ground(ball) ||
             vec3_distance(ball->contacts[0].normal, end->forces[i].kinematics.normal) > most))
            return true;
    }
    return false;
}

/* Puts the state back on its constraints, from which the method's error has moved it. */
static void restore_constraints(struct marble *marble)
{
    const struct marble_world *world = marble->world;
    double stretch = 0.0;
    for (int i = 0; i < marble->count; i++) {
        struct marble_ball *ball = &marble->balls[i];
        if (i + 1 < marble->count)
            stretch = fmax(stretch, fabs(vec3_distance(ball->centre, ball[1].centre) - ball->rod));
        if (ball->mode == MARBLE_FLY)
            continue;
        ball->normal = ball->contacts[0].normal;
        ball->centre = vec3_along(ball->centre, ball->normal, -ball->contacts[0].gap);
        ball->contacts[0].gap = 0.0;
        ball->velocity = vec3_across(ball->velocity, ball->normal);
        if (ball->mode == MARBLE_ROLL)
            marble_remove_slip(ball);
    }
    if (stretch > world->tolerance.gap)
        marble_correct_positions(marble);
    marble_rods_constrain_velocities(marble);
}

static void accept_step(struct marble *marble, const struct step_trial *trial)
{
    for (int i = 0; i < marble->count; i++) {
        marble->lost += trial->end.states[i].lost;
        marble->work += trial->end.states[i].work;
    }
    if (has_jumped(marble, &trial->end))
        marble_impulse_step(marble, 0.0);
    else
        restore_constraints(marble);
    for (int i = 0; i < marble->count; i++)
        marble->balls[i].tension = trial->start.forces[i].tension;
}

/*
 * If the step is acceptable, moves the marble and returns 1. Otherwise returns the fraction to try.
 */
static double try_step(struct marble *marble, struct step_trial *trial, double step)
{
    const double error = integrate(marble, trial, step);
    const double growth = clamp(0.8 / sqrt(sqrt(error + 1e-30)), 0.2, 4.0);
    if (!(error <= 1.0)) {
        marble->ode_step = step * growth;
        return growth;
    }
    if (growth < 1.0 || step * growth > marble->ode_step)
        marble->ode_step = step * growth;

    measure_forces(marble, &trial->end, trial->after);
    double fraction = fraction_to_retry(trial, marble->count);
    if (fraction < 1.0)
        return fraction;

    const size_t size = (size_t)marble->count * sizeof *marble->balls;
    memcpy(trial->saved, marble->balls, size);
    move_balls(marble, &trial->end);
    measure_surroundings(marble, trial->after, step);
    fraction = fraction_to_retry(trial, marble->count);
    if (fraction < 1.0)
        memcpy(marble->balls, trial->saved, size);
    return fraction;
}

double marble_ode_step(struct marble *marble, double limit)
{
    struct step_trial trial;
    const double kinetic = marble_kinetic_energy(marble);
    const bool is_smooth = marble_choose_modes(marble, &trial.start);
    marble->lost += kinetic - marble_kinetic_energy(marble);
    if (!is_smooth)
        return -1.0;
    if (marble->outcome == MARBLE_AT_REST)
        return 0.0;

    measure_forces(marble, &trial.start, trial.before);
    measure_surroundings(marble, trial.before, 0.0);
    double step = limit_step(marble, &trial, fmin(fmin(marble->ode_step, marble->to_event), limit));
    for (int tries = 0; tries < MOST_TRIES && step > 0.0; tries++) {
        const double fraction = try_step(marble, &trial, step);
        marble->excess_steps += 1.0;
        if (fraction == 1.0) {
            marble->to_event = step * steps_to_event(&trial, marble->count);
            accept_step(marble, &trial);
            return step;
        }
        step *= fraction;
    }
    return -1.0;
}

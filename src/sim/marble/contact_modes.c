#include "sim/marble/contact_modes.h"

#include "base/maths.h"
#include "sim/marble/contacts.h"
#include "sim/marble/rods.h"

void marble_remove_slip(struct marble_ball *ball)
{
    const double inertia = ball->inertia;
    const struct vec3 slip = vec3_sub(ball->velocity, vec3_cross(ball->spin, ball->normal));
    const struct vec3 impulse = vec3_scale(slip, -inertia / (1.0 + inertia));
    ball->velocity = vec3_add(ball->velocity, impulse);
    ball->spin = vec3_along(ball->spin, vec3_cross(ball->normal, impulse), -1.0 / inertia);
}

void marble_bring_to_rest(struct marble *marble)
{
    marble->outcome = MARBLE_AT_REST;
    for (int i = 0; i < marble->count; i++) {
        struct marble_ball *ball = &marble->balls[i];
        ball->mode = MARBLE_REST;
        ball->velocity = vec3(0.0, 0.0, 0.0);
        ball->spin = vec3_scale(ball->normal, vec3_dot(ball->spin, ball->normal));
    }
}

static bool has_only_single_ground_contacts(const struct marble *marble)
{
    for (int i = 0; i < marble->count; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        for (int j = marble_is_on_ground(ball) ? 1 : 0; j < ball->contact_count; j++) {
            if (ball->contacts[j].is_active)
                return false;
        }
    }
    return true;
}

/* A ball that hardly slips is taken to roll, until its forces say otherwise. */
static void guess_mode(const struct marble_world *world, struct marble_ball *ball)
{
    if (!marble_is_on_ground(ball)) {
        ball->mode = MARBLE_FLY;
        return;
    }
    surface_move_to(&ball->surface, ball->contacts[0].at);
    ball->normal = ball->contacts[0].normal;
    ball->velocity = vec3_across(ball->velocity, ball->normal);

    const double slip = vec3_distance(ball->velocity, vec3_cross(ball->spin, ball->normal));
    const double most = world->physics.friction > 0.0 ? world->tolerance.slip : 0.0;
    ball->mode = slip <= most ? MARBLE_ROLL : MARBLE_SLIP;
}

static void evaluate(const struct marble *marble, struct marble_evaluation *now)
{
    for (int i = 0; i < marble->count; i++)
        now->states[i] = marble_ode_state_of(&marble->balls[i]);
    marble_rates(marble, now->states, now->rates, now->forces);
}

/* Whether the forces changed a ball's mode. */
static bool correct_mode(const struct marble_physics *physics, struct marble_ball *ball,
                         const struct marble_forces *forces)
{
    if (ball->mode == MARBLE_FLY)
        return false;
    if (forces->load < 0.0) {
        ball->mode = MARBLE_FLY;
        ball->contacts[0].is_active = false;
        return true;
    }
    if (ball->mode == MARBLE_SLIP ||
        vec3_length(forces->static_friction) <= physics->friction * forces->load)
        return false;

    const struct vec3 slip = vec3_sub(ball->velocity, vec3_cross(ball->spin, ball->normal));
    ball->mode = MARBLE_SLIP;
    ball->slip_hint = vec3_unit(vec3_scale(forces->static_friction, -1.0));
    if (physics->friction > 0.0 && vec3_dot(slip, ball->slip_hint) < 0.0)
        marble_remove_slip(ball);
    return true;
}

/* Whether rolling resistance acts as static friction does: on a ball that is hardly turning. */
static bool is_stalled(const struct marble_world *world, const struct marble_ball *ball,
                       const struct marble_forces *forces)
{
    return world->physics.resistance > 0.0 && ball->mode != MARBLE_FLY &&
           vec3_length(forces->roll) < world->tolerance.crawl;
}

/*
 * Brings a stalled single ball to rest, or sets the direction in which it starts to roll. Returns
 * false if it would skid without turning, which needs impulse steps.
 */
static bool start_or_rest(struct marble *marble, struct marble_evaluation *now)
{
    const struct marble_physics *physics = &marble->world->physics;
    struct marble_ball *ball = &marble->balls[0];
    const struct marble_forces *forces = &now->forces[0];
    const struct vec3 pull = vec3_across(forces->applied, ball->normal);
    const double hold = fmin(physics->resistance, physics->friction) * forces->load;

    if (ball->mode == MARBLE_ROLL && vec3_length(pull) <= hold) {
        marble_bring_to_rest(marble);
        return true;
    }
    ball->roll_hint = ball->mode == MARBLE_ROLL ? vec3_unit(pull) : forces->slip_direction;
    if (vec3_dot(forces->roll, ball->roll_hint) < 0.0) {
        if (ball->mode == MARBLE_ROLL)
            ball->velocity = vec3(0.0, 0.0, 0.0);
        ball->spin = vec3_scale(ball->normal, vec3_dot(ball->spin, ball->normal));
    }
    evaluate(marble, now);
    return physics->friction > physics->resistance;
}

static bool is_balanced(const struct marble *marble, const struct marble_evaluation *now)
{
    const struct marble_world *world = marble->world;
    for (int i = 0; i < marble->count; i++) {
        if (vec3_length(marble->balls[i].velocity) > 1e-11 * world->natural_speed ||
            vec3_length(now->rates[i].velocity) > 1e-11 * world->physics.gravity ||
            vec3_length(now->rates[i].spin) > 1e-11 * world->physics.gravity)
            return false;
    }
    return true;
}

/* One ball's change of mode changes the tensions, so the others are looked at again. */
static bool settle_modes(struct marble *marble, struct marble_evaluation *now)
{
    for (int round = 0; round < 2 * marble->count + 1; round++) {
        bool changed = false;
        for (int i = 0; i < marble->count; i++)
            changed |= correct_mode(&marble->world->physics, &marble->balls[i], &now->forces[i]);
        if (!changed)
            return true;
        marble_rods_constrain_velocities(marble);
        evaluate(marble, now);
    }
    return false;
}

/* Removes the last of each rolling ball's slip. Returns whether there was any. */
static bool remove_all_slip(struct marble *marble)
{
    const struct marble_world *world = marble->world;
    bool gripped = false;
    for (int i = 0; i < marble->count; i++) {
        struct marble_ball *ball = &marble->balls[i];
        const double slip = vec3_distance(ball->velocity, vec3_cross(ball->spin, ball->normal));
        if (ball->mode == MARBLE_ROLL && slip > 1e-12 * world->natural_speed) {
            marble_remove_slip(ball);
            gripped = true;
        }
    }
    return gripped;
}

bool marble_choose_modes(struct marble *marble, struct marble_evaluation *now)
{
    if (!has_only_single_ground_contacts(marble))
        return false;
    for (int i = 0; i < marble->count; i++)
        guess_mode(marble->world, &marble->balls[i]);
    marble_rods_constrain_velocities(marble);
    evaluate(marble, now);

    for (int i = 0; i < marble->count; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        if (ball->mode != MARBLE_FLY && !(now->forces[i].kinematics.fit > MARBLE_LEAST_FIT))
            return false;
        if (is_stalled(marble->world, ball, &now->forces[i]) &&
            (marble->count > 1 || !start_or_rest(marble, now)))
            return false;
    }
    if (marble->outcome == MARBLE_AT_REST)
        return true;
    if (!settle_modes(marble, now))
        return false;
    if (remove_all_slip(marble)) {
        marble_rods_constrain_velocities(marble);
        evaluate(marble, now);
    }
    if (is_balanced(marble, now))
        marble_bring_to_rest(marble);
    return true;
}

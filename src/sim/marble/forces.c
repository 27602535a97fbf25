#include "sim/marble/forces.h"

#include "base/maths.h"
#include "sim/marble/rods.h"

_Static_assert(sizeof(union marble_ode_state) == MARBLE_ODE_SIZE * sizeof(double), "no padding");

/* The centre is r n from the contact, so its velocity is that of the contact plus r n'. */
struct marble_kinematics marble_kinematics_at(const struct surface_point *point,
                                              struct vec3 velocity, double radius)
{
    const struct vec3 normal = surface_normal(point), along = vec3_across(velocity, normal);
    const struct vec2 slope = point->slope, pull = vec2_along(vec3_xy(along), slope, along.z);
    const double above = radius * normal.z;
    const double xx = 1.0 + square(slope.x) - above * point->xx;
    const double xy = slope.x * slope.y - above * point->xy;
    const double yy = 1.0 + square(slope.y) - above * point->yy;
    const double determinant = xx * yy - xy * xy, inverse = 1.0 / determinant;
    const struct vec2 rate = {(yy * pull.x - xy * pull.y) * inverse,
                              (xx * pull.y - xy * pull.x) * inverse};
    const struct vec3 steepening = {point->xx * rate.x + point->xy * rate.y,
                                    point->xy * rate.x + point->yy * rate.y, 0.0};

    return (struct marble_kinematics){
        .normal = normal,
        .normal_rate = vec3_scale(vec3_across(steepening, normal), -normal.z),
        .velocity = along,
        .contact_velocity = rate,
        .fit = (xx > 0.0 ? determinant : -fabs(determinant)) * square(normal.z)};
}

/* A zero velocity has no direction, so below the speed `small` the hint is blended in. */
static struct vec3 direction_of(struct vec3 velocity, struct vec3 hint, struct vec3 normal,
                                double small)
{
    const double speed = vec3_length(velocity);
    if (speed >= small)
        return vec3_scale(velocity, 1.0 / speed);
    return vec3_unit(vec3_along(velocity, vec3_across(hint, normal), small - speed));
}

static void find_motion(const struct marble_world *world, const struct marble_ball *ball,
                        const union marble_ode_state *state, struct marble_forces *forces)
{
    forces->applied = vec3(0.0, 0.0, -world->physics.gravity);
    forces->tension = 0.0;
    if (ball->mode == MARBLE_FLY) {
        forces->centre = state->place;
        return;
    }
    const struct vec2 at = vec3_xy(state->place);
    const struct surface_point point = surface_patch_at(&ball->surface.patch, at);
    forces->kinematics = marble_kinematics_at(&point, state->velocity, world->physics.radius);

    const struct vec3 normal = forces->kinematics.normal;
    forces->centre = vec3_along(vec3_above(at, point.height), normal, world->physics.radius);
    forces->roll = forces->kinematics.velocity;
    forces->slip = forces->slip_direction = forces->roll_direction = vec3(0.0, 0.0, 0.0);
    if (ball->mode == MARBLE_SLIP) {
        forces->roll = vec3_cross(state->spin, normal);
        forces->slip = vec3_sub(forces->kinematics.velocity, forces->roll);
        forces->slip_direction =
            direction_of(forces->slip, ball->slip_hint, normal, 0.25 * world->tolerance.slip);
    }
    if (world->physics.resistance > 0.0)
        forces->roll_direction =
            direction_of(forces->roll, ball->roll_hint, normal, 0.25 * world->tolerance.crawl);
}

static void find_rate(const struct marble_physics *physics, const struct marble_ball *ball,
                      const union marble_ode_state *state, struct marble_forces *forces,
                      union marble_ode_state *rate)
{
    rate->attitude =
        quaternion_rate(state->attitude, vec3_scale(state->spin, 1.0 / physics->radius));
    rate->lost = rate->work = 0.0;
    if (ball->mode == MARBLE_FLY) {
        rate->place = state->velocity;
        rate->velocity = forces->applied;
        rate->spin = vec3(0.0, 0.0, 0.0);
        return;
    }
    const struct marble_kinematics *kinematics = &forces->kinematics;
    const struct vec3 normal = kinematics->normal;
    const double k = ball->inertia;
    const double load = -vec3_dot(forces->applied, normal) -
                        vec3_dot(kinematics->velocity, kinematics->normal_rate);
    const struct vec3 resistance = vec3_scale(forces->roll_direction, physics->resistance * load);
    const struct vec3 frictionless_slip_rate = vec3_across(
        vec3_along(vec3_sub(forces->applied, vec3_cross(state->spin, kinematics->normal_rate)),
                   resistance, 1.0 / k),
        normal);

    forces->load = load;
    forces->static_friction = vec3_scale(frictionless_slip_rate, -k / (1.0 + k));
    const struct vec3 friction = ball->mode == MARBLE_SLIP
                                     ? vec3_scale(forces->slip_direction, -physics->friction * load)
                                     : forces->static_friction;
    rate->place = vec3_above(kinematics->contact_velocity, 0.0);
    rate->velocity = vec3_add(vec3_along(forces->applied, normal, load), friction);
    rate->spin = vec3_scale(vec3_cross(normal, vec3_add(friction, resistance)), -1.0 / k);
    rate->lost = vec3_dot(resistance, forces->roll) - vec3_dot(friction, forces->slip);
}

/* A force into the ground adds to the load, and so to friction or resistance. */
static struct marble_mobility mobility_of(const struct marble_physics *physics,
                                          const struct marble_ball *ball,
                                          const struct marble_forces *forces)
{
    const double rolling = 1.0 / (1.0 + ball->inertia);
    if (ball->mode == MARBLE_FLY)
        return (struct marble_mobility){.scale = 1.0};
    if (ball->mode == MARBLE_SLIP)
        return (struct marble_mobility){forces->kinematics.normal,
                                        vec3_scale(forces->slip_direction, physics->friction), 1.0};
    return (struct marble_mobility){
        forces->kinematics.normal,
        vec3_scale(forces->roll_direction, physics->resistance * rolling), rolling};
}

static void add_tensions(const struct marble *marble, const union marble_ode_state *states,
                         union marble_ode_state *rates, struct marble_forces *forces)
{
    const struct marble_physics *physics = &marble->world->physics;
    struct marble_rods rods;
    double stretch[MARBLE_MOST_BALLS];

    rods.count = marble->count;
    for (int i = 0; i < marble->count; i++) {
        rods.mobility[i] = mobility_of(physics, &marble->balls[i], &forces[i]);
        if (i + 1 == marble->count)
            break;
        const struct vec3 apart = vec3_sub(forces[i + 1].centre, forces[i].centre);
        const double inverse = 1.0 / vec3_length(apart);
        rods.axis[i] = vec3_scale(apart, inverse);
        const struct vec3 swing =
            vec3_across(vec3_sub(states[i + 1].velocity, states[i].velocity), rods.axis[i]);
        stretch[i] = vec3_dot(rods.axis[i], vec3_sub(rates[i + 1].velocity, rates[i].velocity)) +
                     vec3_dot(swing, swing) * inverse;
    }
    marble_rods_solve(&rods, stretch);
    for (int i = 0; i < marble->count; i++) {
        forces[i].applied = vec3_add(forces[i].applied, marble_rods_force(&rods, i));
        forces[i].tension = i + 1 < marble->count ? rods.tension[i] : 0.0;
        find_rate(physics, &marble->balls[i], &states[i], &forces[i], &rates[i]);
    }
}

void marble_rates(const struct marble *marble, const union marble_ode_state *states,
                  union marble_ode_state *rates, struct marble_forces *forces)
{
    for (int i = 0; i < marble->count; i++) {
        find_motion(marble->world, &marble->balls[i], &states[i], &forces[i]);
        if (i == 0)
            forces[i].applied = vec3_add(forces[i].applied, vec3_above(marble->push, 0.0));
        find_rate(&marble->world->physics, &marble->balls[i], &states[i], &forces[i], &rates[i]);
    }
    if (marble->count > 1)
        add_tensions(marble, states, rates, forces);
    rates[0].work = vec2_dot(marble->push, vec3_xy(states[0].velocity));
}

union marble_ode_state marble_ode_state_of(const struct marble_ball *ball)
{
    return (union marble_ode_state){
        .place = ball->mode == MARBLE_FLY ? ball->centre : vec3_above(ball->contacts[0].at, 0.0),
        .velocity = ball->velocity,
        .spin = ball->spin,
        .attitude = ball->attitude};
}

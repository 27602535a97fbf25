#include "sim/marble/forces.h"

#include "base/maths.h"
#include "sim/marble/rods.h"

_Static_assert(sizeof(union marble_phase) == PHASE_SIZE * sizeof(double), "no padding");

/* The centre is r n from the contact, so its velocity is that of the contact plus r n'. */
struct marble_glide forces_glide(const struct surface_point *point, struct vec3 velocity,
                                 double radius)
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

    return (struct marble_glide){.normal = normal,
                                 .turning = vec3_scale(vec3_across(steepening, normal), -normal.z),
                                 .velocity = along,
                                 .contact_velocity = rate,
                                 .room = (xx > 0.0 ? determinant : -fabs(determinant)) *
                                         square(normal.z)};
}

/* A velocity of nothing has no direction, so below `small` it leans towards the hint. */
static struct vec3 way_of(struct vec3 velocity, struct vec3 hint, struct vec3 normal, double small)
{
    const double speed = vec3_length(velocity);
    if (speed >= small)
        return vec3_scale(velocity, 1.0 / speed);
    return vec3_unit(vec3_along(velocity, vec3_across(hint, normal), small - speed));
}

static void find_motion(const struct marble_world *world, const struct marble_ball *ball,
                        const union marble_phase *phase, struct marble_forces *forces)
{
    forces->applied = vec3(0.0, 0.0, -world->physics.gravity);
    forces->tension = 0.0;
    if (ball->mode == MARBLE_FLY) {
        forces->centre = phase->place;
        return;
    }
    const struct vec2 at = vec3_xy(phase->place);
    const struct surface_point point = surface_patch_at(&ball->surface.patch, at);
    forces->glide = forces_glide(&point, phase->velocity, world->physics.radius);

    const struct vec3 normal = forces->glide.normal;
    forces->centre = vec3_along(vec3_above(at, point.height), normal, world->physics.radius);
    forces->roll = forces->glide.velocity;
    forces->slip = forces->slip_way = forces->roll_way = vec3(0.0, 0.0, 0.0);
    if (ball->mode == MARBLE_SLIP) {
        forces->roll = vec3_cross(phase->spin, normal);
        forces->slip = vec3_sub(forces->glide.velocity, forces->roll);
        forces->slip_way =
            way_of(forces->slip, ball->slip_hint, normal, 0.25 * world->tolerance.slip);
    }
    if (world->physics.resistance > 0.0)
        forces->roll_way =
            way_of(forces->roll, ball->roll_hint, normal, 0.25 * world->tolerance.crawl);
}

static void find_rate(const struct marble_physics *physics, const struct marble_ball *ball,
                      const union marble_phase *phase, struct marble_forces *forces,
                      union marble_phase *rate)
{
    rate->attitude =
        quaternion_rate(phase->attitude, vec3_scale(phase->spin, 1.0 / physics->radius));
    rate->lost = rate->work = 0.0;
    if (ball->mode == MARBLE_FLY) {
        rate->place = phase->velocity;
        rate->velocity = forces->applied;
        rate->spin = vec3(0.0, 0.0, 0.0);
        return;
    }
    const struct marble_glide *glide = &forces->glide;
    const struct vec3 normal = glide->normal;
    const double k = ball->inertia;
    const double load =
        -vec3_dot(forces->applied, normal) - vec3_dot(glide->velocity, glide->turning);
    const struct vec3 resistance = vec3_scale(forces->roll_way, physics->resistance * load);
    const struct vec3 frictionless_slip_rate =
        vec3_across(vec3_along(vec3_sub(forces->applied, vec3_cross(phase->spin, glide->turning)),
                               resistance, 1.0 / k),
                    normal);

    forces->load = load;
    forces->needed = vec3_scale(frictionless_slip_rate, -k / (1.0 + k));
    const struct vec3 friction = ball->mode == MARBLE_SLIP
                                     ? vec3_scale(forces->slip_way, -physics->friction * load)
                                     : forces->needed;
    rate->place = vec3_above(glide->contact_velocity, 0.0);
    rate->velocity = vec3_add(vec3_along(forces->applied, normal, load), friction);
    rate->spin = vec3_scale(vec3_cross(normal, vec3_add(friction, resistance)), -1.0 / k);
    rate->lost = vec3_dot(resistance, forces->roll) - vec3_dot(friction, forces->slip);
}

/* A force into the ground adds to the load, and so to friction or resistance. */
static struct rods_mobility mobility_of(const struct marble_physics *physics,
                                        const struct marble_ball *ball,
                                        const struct marble_forces *forces)
{
    const double rolling = 1.0 / (1.0 + ball->inertia);
    if (ball->mode == MARBLE_FLY)
        return (struct rods_mobility){.scale = 1.0};
    if (ball->mode == MARBLE_SLIP)
        return (struct rods_mobility){forces->glide.normal,
                                      vec3_scale(forces->slip_way, physics->friction), 1.0};
    return (struct rods_mobility){
        forces->glide.normal, vec3_scale(forces->roll_way, physics->resistance * rolling), rolling};
}

static void add_tensions(const struct marble *marble, const union marble_phase *phases,
                         union marble_phase *rates, struct marble_forces *forces)
{
    const struct marble_physics *physics = &marble->world->physics;
    struct rods rods;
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
            vec3_across(vec3_sub(phases[i + 1].velocity, phases[i].velocity), rods.axis[i]);
        stretch[i] = vec3_dot(rods.axis[i], vec3_sub(rates[i + 1].velocity, rates[i].velocity)) +
                     vec3_dot(swing, swing) * inverse;
    }
    rods_solve(&rods, stretch);
    for (int i = 0; i < marble->count; i++) {
        forces[i].applied = vec3_add(forces[i].applied, rods_force(&rods, i));
        forces[i].tension = i + 1 < marble->count ? rods.tension[i] : 0.0;
        find_rate(physics, &marble->balls[i], &phases[i], &forces[i], &rates[i]);
    }
}

void forces_rates(const struct marble *marble, const union marble_phase *phases,
                  union marble_phase *rates, struct marble_forces *forces)
{
    for (int i = 0; i < marble->count; i++) {
        find_motion(marble->world, &marble->balls[i], &phases[i], &forces[i]);
        if (i == 0)
            forces[i].applied = vec3_add(forces[i].applied, vec3_above(marble->push, 0.0));
        find_rate(&marble->world->physics, &marble->balls[i], &phases[i], &forces[i], &rates[i]);
    }
    if (marble->count > 1)
        add_tensions(marble, phases, rates, forces);
    rates[0].work = vec2_dot(marble->push, vec3_xy(phases[0].velocity));
}

union marble_phase forces_phase_of(const struct marble_ball *ball)
{
    return (union marble_phase){
        .place = ball->mode == MARBLE_FLY ? ball->centre : vec3_above(ball->touches[0].at, 0.0),
        .velocity = ball->velocity,
        .spin = ball->spin,
        .attitude = ball->attitude};
}

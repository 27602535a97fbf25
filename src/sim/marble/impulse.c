#include "sim/marble/impulse.h"

#include "base/maths.h"
#include "sim/marble/rods.h"
#include "sim/marble/touch.h"

enum { MOST_SWEEPS = 60, MOST_PLACINGS = 200 };

/* During a solution the forces of a touch hold impulses. */
struct problem {
    struct marble *marble;
    double step;
    double kinetic; /* before the step */
    struct rods rods;
    double rebound[MARBLE_MOST_BALLS][MARBLE_MOST_TOUCHES]; /* least parting speed; NaN if apart */
    struct vec3 centres[MARBLE_MOST_BALLS];                 /* before the step */
};

bool impulse_is_due(const struct marble *marble)
{
    const double sunk = -IMPULSE_SUNK * marble->world->tolerance.gap;
    for (int i = 0; i < marble->count; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        for (int j = 0; j < ball->touch_count; j++) {
            if (!ball->touches[j].holds && ball->touches[j].gap < sunk)
                return true;
        }
    }
    return false;
}

static void press(struct marble *marble, struct marble_ball *ball, const struct marble_touch *touch,
                  double impulse)
{
    ball->velocity = vec3_along(ball->velocity, touch->normal, impulse);
    if (touch->other != MARBLE_GROUND) {
        struct marble_ball *other = &marble->balls[touch->other];
        other->velocity = vec3_along(other->velocity, touch->normal, -impulse);
    }
}

static void rub(struct marble_ball *ball, const struct marble_touch *touch, struct vec3 friction,
                struct vec3 resistance)
{
    ball->velocity = vec3_add(ball->velocity, friction);
    ball->spin = vec3_along(ball->spin, vec3_cross(touch->normal, vec3_add(friction, resistance)),
                            -1.0 / ball->inertia);
}

/* Gives one touch the impulses that it needs, given all the others. Returns the squared change. */
static double relax(struct problem *problem, int index, struct marble_touch *touch, double rebound)
{
    struct marble *marble = problem->marble;
    struct marble_ball *ball = &marble->balls[index];
    const struct marble_physics *physics = &marble->world->physics;
    const double k = ball->inertia, share = touch->other == MARBLE_GROUND ? 1.0 : 0.5;
    const double more =
        fmax(share * (rebound - touch_parting_speed(marble, index, touch)), -touch->load);
    const struct vec3 none = {0};

    touch->load += more;
    press(marble, ball, touch, more);
    if (touch->other != MARBLE_GROUND)
        return square(more);

    const struct vec3 slip =
        vec3_sub(vec3_across(ball->velocity, touch->normal), vec3_cross(ball->spin, touch->normal));
    const struct vec3 friction = vec3_limit(vec3_along(touch->friction, slip, -k / (1.0 + k)),
                                            physics->friction * touch->load);
    const struct vec3 rubbed = vec3_sub(friction, touch->friction);
    touch->friction = friction;
    rub(ball, touch, rubbed, none);
    if (physics->resistance == 0.0 || problem->step == 0.0)
        return square(more) + vec3_dot(rubbed, rubbed);

    const struct vec3 resistance =
        vec3_limit(vec3_along(touch->resistance, vec3_cross(ball->spin, touch->normal), k),
                   physics->resistance * touch->load);
    const struct vec3 resisted = vec3_sub(resistance, touch->resistance);
    touch->resistance = resistance;
    rub(ball, touch, none, resisted);
    return square(more) + vec3_dot(rubbed, rubbed) + vec3_dot(resisted, resisted);
}

static void relax_rods(struct problem *problem)
{
    struct marble_ball *balls = problem->marble->balls;
    struct rods *rods = &problem->rods;
    double stretch[MARBLE_MOST_BALLS];
    if (rods->count < 2)
        return;
    for (int i = 0; i + 1 < rods->count; i++)
        stretch[i] = vec3_dot(rods->axis[i], vec3_sub(balls[i + 1].velocity, balls[i].velocity));
    rods_solve(rods, stretch);
    for (int i = 0; i < rods->count; i++) {
        balls[i].velocity = vec3_add(balls[i].velocity, rods_force(rods, i));
        if (i + 1 < rods->count && problem->step > 0.0)
            balls[i].tension += rods->tension[i] / problem->step;
    }
}

static void scale_forces(struct marble_touch *touch, double factor)
{
    touch->load *= factor;
    touch->friction = vec3_scale(vec3_across(touch->friction, touch->normal), factor);
    touch->resistance = vec3_scale(vec3_across(touch->resistance, touch->normal), factor);
}

/* Decides which touches take part, and how fast each must part. */
static void set_rebounds(struct problem *problem)
{
    struct marble *marble = problem->marble;
    const struct marble_world *world = marble->world;
    for (int i = 0; i < marble->count; i++) {
        for (int j = 0; j < marble->balls[i].touch_count; j++) {
            const struct marble_touch *touch = &marble->balls[i].touches[j];
            const double approach = touch->holds ? 0.0 : -touch_parting_speed(marble, i, touch);
            const double bounce = world->physics.restitution * approach;
            problem->rebound[i][j] = NAN;
            if (touch->holds || touch->gap <= world->tolerance.gap) {
                problem->rebound[i][j] = bounce < world->physics.least_bounce ? 0.0 : bounce;
                marble->impact = fmax(marble->impact, approach);
            }
        }
    }
}

/* Adds gravity and the push, and the forces of the last step as a first guess. */
static void start_solution(struct problem *problem)
{
    struct marble *marble = problem->marble;
    const struct marble_physics *physics = &marble->world->physics;
    for (int i = 0; i < marble->count; i++) {
        struct marble_ball *ball = &marble->balls[i];
        ball->velocity.z -= physics->gravity * problem->step;
        ball->tension = 0.0;
        if (i == 0)
            ball->velocity =
                vec3_along(ball->velocity, vec3_above(marble->push, 0.0), problem->step);
        for (int j = 0; j < ball->touch_count; j++) {
            struct marble_touch *touch = &ball->touches[j];
            scale_forces(touch, touch->holds ? problem->step : 0.0);
            press(marble, ball, touch, touch->load);
            rub(ball, touch, touch->friction, touch->resistance);
        }
    }
}

/* Projected Gauss-Seidel over the touches, with all the rods solved at once between sweeps. */
static void solve(struct problem *problem)
{
    struct marble *marble = problem->marble;
    const double enough = square(1e-2 * marble->world->tolerance.crawl);

    set_rebounds(problem);
    start_solution(problem);
    relax_rods(problem);
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
        double change = 0.0;
        for (int i = 0; i < marble->count; i++) {
            for (int j = 0; j < marble->balls[i].touch_count; j++) {
                if (!isnan(problem->rebound[i][j]))
                    change +=
                        relax(problem, i, &marble->balls[i].touches[j], problem->rebound[i][j]);
            }
        }
        relax_rods(problem);
        if (change < enough)
            break;
    }
}

/* A ball that an impact elsewhere lifts more slowly than the least bounce stays down. */
static bool goes_on_holding(const struct problem *problem, int index, int which)
{
    const struct marble_world *world = problem->marble->world;
    const struct marble_touch *touch = &problem->marble->balls[index].touches[which];
    if (problem->rebound[index][which] != 0.0)
        return false;
    return touch->load > 0.0 ||
           (problem->step == 0.0 && touch->holds &&
            touch_parting_speed(problem->marble, index, touch) < world->physics.least_bounce);
}

static void update_touches(struct problem *problem, int index)
{
    struct marble_ball *ball = &problem->marble->balls[index];
    for (int j = 0; j < ball->touch_count; j++) {
        struct marble_touch *touch = &ball->touches[j];
        touch->holds = goes_on_holding(problem, index, j);
        if (touch->other == MARBLE_GROUND && touch->load > 0.0)
            ball->normal = touch->normal;
        scale_forces(touch, problem->step > 0.0 ? 1.0 / problem->step : 0.0);
    }
    for (int j = 1; j < ball->touch_count && !touch_is_held(ball); j++) {
        const struct marble_touch touch = ball->touches[j];
        if (touch.holds && touch.other == MARBLE_GROUND) {
            ball->touches[j] = ball->touches[0];
            ball->touches[0] = touch;
        }
    }
    ball->mode = MARBLE_FLY;
    if (touch_is_held(ball)) {
        ball->normal = ball->touches[0].normal;
        const double slip = vec3_distance(vec3_across(ball->velocity, ball->normal),
                                          vec3_cross(ball->spin, ball->normal));
        ball->mode = slip < problem->marble->world->tolerance.slip ? MARBLE_ROLL : MARBLE_SLIP;
    }
}

/* Returns the greatest error that it found. A touch that holds also pulls, if `pulls`. */
static double place_on_touches(struct marble *marble, bool pulls)
{
    double worst = 0.0;
    for (int i = 0; i < marble->count; i++) {
        struct marble_ball *ball = &marble->balls[i];
        struct vec3 moved = {0};
        for (int j = 0; j < ball->touch_count; j++) {
            const struct marble_touch *touch = &ball->touches[j];
            const double gap = touch->gap + vec3_dot(moved, touch->normal);
            if (gap > 0.0 && !(pulls && touch->holds))
                continue;
            worst = fmax(worst, fabs(gap));
            const double move = touch->other == MARBLE_GROUND ? -gap : -0.5 * gap;
            moved = vec3_along(moved, touch->normal, move);
            if (touch->other != MARBLE_GROUND) {
                struct marble_ball *other = &marble->balls[touch->other];
                other->centre = vec3_along(other->centre, touch->normal, -move);
            }
        }
        ball->centre = vec3_add(ball->centre, moved);
    }
    return worst;
}

/* Returns the greatest error that it found. Held balls move along the ground, if `follows`. */
static double place_on_rods(struct marble *marble, bool follows)
{
    struct marble_ball *balls = marble->balls;
    struct rods rods;
    double stretch[MARBLE_MOST_BALLS], worst = 0.0;
    if (marble->count < 2)
        return 0.0;

    rods_of(&rods, marble);
    for (int i = 0; i < marble->count; i++) {
        if (follows && touch_is_held(&balls[i])) {
            rods.mobility[i].normal = balls[i].touches[0].normal;
            rods.mobility[i].along = vec3_scale(balls[i].touches[0].normal, 0.01);
        }
        if (i + 1 < marble->count) {
            stretch[i] = vec3_distance(balls[i].centre, balls[i + 1].centre) - balls[i].rod;
            worst = fmax(worst, fabs(stretch[i]));
        }
    }
    rods_solve(&rods, stretch);
    for (int i = 0; i < marble->count; i++)
        balls[i].centre =
            vec3_add(balls[i].centre, rods_response(&rods.mobility[i], rods_force(&rods, i)));
    return worst;
}

/* Holding touches may contradict each other, so after a few rounds they only push. */
void impulse_place(struct marble *marble)
{
    const double enough = 0.5 * IMPULSE_SUNK * marble->world->tolerance.gap;
    for (int round = 0; round < MOST_PLACINGS; round++) {
        const double off_touches = place_on_touches(marble, round < 8);
        const double off_rods = place_on_rods(marble, round < 8);
        touch_follow(marble);
        if (fmax(off_touches, off_rods) < enough)
            break;
    }
}

static void drift(struct marble *marble, double duration)
{
    const double per_radius = 1.0 / marble->world->physics.radius;
    for (int i = 0; i < marble->count; i++) {
        struct marble_ball *ball = &marble->balls[i];
        const struct quaternion rate =
            quaternion_rate(ball->attitude, vec3_scale(ball->spin, per_radius));
        ball->centre = vec3_along(ball->centre, ball->velocity, duration);
        ball->attitude = quaternion_unit(quaternion_along(ball->attitude, rate, duration));
    }
}

static double work_done(const struct problem *problem)
{
    const struct marble *marble = problem->marble;
    return vec2_dot(marble->push, vec3_xy(vec3_sub(marble->balls[0].centre, problem->centres[0])));
}

/* The kinetic energy that there would be now, had the step lost nothing. */
static double energy_available(const struct problem *problem)
{
    const struct marble *marble = problem->marble;
    double energy = problem->kinetic + work_done(problem);
    for (int i = 0; i < marble->count; i++)
        energy -=
            marble->world->physics.gravity * (marble->balls[i].centre.z - problem->centres[i].z);
    return energy;
}

/* Moving a ball out of the ground can add a little energy. It is taken from the speeds, and if they
 * have not that much the balls stay where they were. */
static void balance_energy(const struct problem *problem, bool was_clear)
{
    struct marble *marble = problem->marble;
    if (was_clear && problem->step > 0.0 &&
        energy_available(problem) <
            -marble->world->physics.gravity * marble->world->tolerance.gap) {
        for (int i = 0; i < marble->count; i++)
            marble->balls[i].centre = problem->centres[i];
        touch_find(marble);
    }
    const double most = energy_available(problem);
    const double kinetic = marble_kinetic_energy(marble);
    const double factor = kinetic > most && kinetic > 0.0 ? sqrt(fmax(most, 0.0) / kinetic) : 1.0;
    for (int i = 0; i < marble->count; i++) {
        marble->balls[i].velocity = vec3_scale(marble->balls[i].velocity, factor);
        marble->balls[i].spin = vec3_scale(marble->balls[i].spin, factor);
    }
    marble->work += work_done(problem);
    marble->lost += fmax(most - kinetic, 0.0);
}

/* Moreau's midpoint method: half a step of motion, all the impulses, and the other half. */
void impulse_step(struct marble *marble, double step)
{
    struct problem problem;
    const bool was_clear = !impulse_is_due(marble);

    problem.marble = marble;
    problem.kinetic = marble_kinetic_energy(marble);
    problem.step = step;
    for (int i = 0; i < marble->count; i++)
        problem.centres[i] = marble->balls[i].centre;
    drift(marble, 0.5 * step);
    touch_follow(marble);
    rods_of(&problem.rods, marble);
    solve(&problem);
    for (int i = 0; i < marble->count; i++)
        update_touches(&problem, i);
    drift(marble, 0.5 * step);
    touch_find(marble);
    impulse_place(marble);
    balance_energy(&problem, was_clear);
}

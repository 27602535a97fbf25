#include "sim/marble/impulse_step.h"

#include "base/maths.h"
#include "sim/marble/contacts.h"
#include "sim/marble/rods.h"

enum { MOST_SWEEPS = 60, MOST_CORRECTIONS = 200 };

/* While a step is being solved, the force members of each contact hold impulses. */
struct problem {
    struct marble *marble;
    double step;
    double kinetic; /* before the step */
    struct marble_rods rods;
    double rebound[MARBLE_MOST_BALLS][MARBLE_MOST_CONTACTS]; /* least parting speed; NaN if apart */
    struct vec3 centres[MARBLE_MOST_BALLS];                  /* before the step */
};

bool marble_has_impact(const struct marble *marble)
{
    const double least_gap = -MARBLE_IMPACT_DEPTH * marble->world->tolerance.gap;
    for (int i = 0; i < marble->count; i++) {
        const struct marble_ball *ball = &marble->balls[i];
        for (int j = 0; j < ball->contact_count; j++) {
            if (!ball->contacts[j].is_active && ball->contacts[j].gap < least_gap)
                return true;
        }
    }
    return false;
}

static void apply_normal_impulse(struct marble *marble, struct marble_ball *ball,
                                 const struct marble_contact *contact, double impulse)
{
    ball->velocity = vec3_along(ball->velocity, contact->normal, impulse);
    if (contact->other != MARBLE_GROUND) {
        struct marble_ball *other = &marble->balls[contact->other];
        other->velocity = vec3_along(other->velocity, contact->normal, -impulse);
    }
}

static void apply_tangential_impulses(struct marble_ball *ball,
                                      const struct marble_contact *contact, struct vec3 friction,
                                      struct vec3 resistance)
{
    ball->velocity = vec3_add(ball->velocity, friction);
    ball->spin = vec3_along(ball->spin, vec3_cross(contact->normal, vec3_add(friction, resistance)),
                            -1.0 / ball->inertia);
}

/* Updates the impulses of one contact, with all others fixed. Returns the squared change. */
static double relax(struct problem *problem, int index, struct marble_contact *contact,
                    double rebound)
{
    struct marble *marble = problem->marble;
    struct marble_ball *ball = &marble->balls[index];
    const struct marble_physics *physics = &marble->world->physics;
    const double k = ball->inertia, share = contact->other == MARBLE_GROUND ? 1.0 : 0.5;
    const double load_change =
        fmax(share * (rebound - marble_separation_speed(marble, index, contact)), -contact->load);
    const struct vec3 none = {0};

    contact->load += load_change;
    apply_normal_impulse(marble, ball, contact, load_change);
    if (contact->other != MARBLE_GROUND)
        return square(load_change);

    const struct vec3 slip = vec3_sub(vec3_across(ball->velocity, contact->normal),
                                      vec3_cross(ball->spin, contact->normal));
    const struct vec3 friction = vec3_limit(vec3_along(contact->friction, slip, -k / (1.0 + k)),
                                            physics->friction * contact->load);
    const struct vec3 friction_change = vec3_sub(friction, contact->friction);
    contact->friction = friction;
    apply_tangential_impulses(ball, contact, friction_change, none);
    if (physics->resistance == 0.0 || problem->step == 0.0)
        return square(load_change) + vec3_dot(friction_change, friction_change);

    const struct vec3 resistance =
        vec3_limit(vec3_along(contact->resistance, vec3_cross(ball->spin, contact->normal), k),
                   physics->resistance * contact->load);
    const struct vec3 resistance_change = vec3_sub(resistance, contact->resistance);
    contact->resistance = resistance;
    apply_tangential_impulses(ball, contact, none, resistance_change);
    return square(load_change) + vec3_dot(friction_change, friction_change) +
           vec3_dot(resistance_change, resistance_change);
}

static void relax_rods(struct problem *problem)
{
    struct marble_ball *balls = problem->marble->balls;
    struct marble_rods *rods = &problem->rods;
    double stretch[MARBLE_MOST_BALLS];
    if (rods->count < 2)
        return;
    for (int i = 0; i + 1 < rods->count; i++)
        stretch[i] = vec3_dot(rods->axis[i], vec3_sub(balls[i + 1].velocity, balls[i].velocity));
    marble_rods_solve(rods, stretch);
    for (int i = 0; i < rods->count; i++) {
        balls[i].velocity = vec3_add(balls[i].velocity, marble_rods_force(rods, i));
        if (i + 1 < rods->count && problem->step > 0.0)
            balls[i].tension += rods->tension[i] / problem->step;
    }
}

static void scale_forces(struct marble_contact *contact, double factor)
{
    contact->load *= factor;
    contact->friction = vec3_scale(vec3_across(contact->friction, contact->normal), factor);
    contact->resistance = vec3_scale(vec3_across(contact->resistance, contact->normal), factor);
}

/* Decides which contacts take part, and the least speed at which each must separate. */
static void set_rebounds(struct problem *problem)
{
    struct marble *marble = problem->marble;
    const struct marble_world *world = marble->world;
    for (int i = 0; i < marble->count; i++) {
        for (int j = 0; j < marble->balls[i].contact_count; j++) {
            const struct marble_contact *contact = &marble->balls[i].contacts[j];
            const double approach =
                contact->is_active ? 0.0 : -marble_separation_speed(marble, i, contact);
            const double bounce = world->physics.restitution * approach;
            problem->rebound[i][j] = NAN;
            if (contact->is_active || contact->gap <= world->tolerance.gap) {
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
        for (int j = 0; j < ball->contact_count; j++) {
            struct marble_contact *contact = &ball->contacts[j];
            scale_forces(contact, contact->is_active ? problem->step : 0.0);
            apply_normal_impulse(marble, ball, contact, contact->load);
            apply_tangential_impulses(ball, contact, contact->friction, contact->resistance);
        }
    }
}

/* Projected Gauss-Seidel over the contacts, with all the rods solved at once between sweeps. */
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
            for (int j = 0; j < marble->balls[i].contact_count; j++) {
                if (!isnan(problem->rebound[i][j]))
                    change +=
                        relax(problem, i, &marble->balls[i].contacts[j], problem->rebound[i][j]);
            }
        }
        relax_rods(problem);
        if (change < enough)
            break;
    }
}

/* A contact stays active if an impact elsewhere lifts the ball at less than the least bounce. */
static bool stays_active(const struct problem *problem, int index, int which)
{
    const struct marble_world *world = problem->marble->world;
    const struct marble_contact *contact = &problem->marble->balls[index].contacts[which];
    if (problem->rebound[index][which] != 0.0)
        return false;
    return contact->load > 0.0 ||
           (problem->step == 0.0 && contact->is_active &&
            marble_separation_speed(problem->marble, index, contact) < world->physics.least_bounce);
}

static void update_contacts(struct problem *problem, int index)
{
    struct marble_ball *ball = &problem->marble->balls[index];
    for (int j = 0; j < ball->contact_count; j++) {
        struct marble_contact *contact = &ball->contacts[j];
        contact->is_active = stays_active(problem, index, j);
        if (contact->other == MARBLE_GROUND && contact->load > 0.0)
            ball->normal = contact->normal;
        scale_forces(contact, problem->step > 0.0 ? 1.0 / problem->step : 0.0);
    }
    for (int j = 1; j < ball->contact_count && !marble_is_on_ground(ball); j++) {
        const struct marble_contact contact = ball->contacts[j];
        if (contact.is_active && contact.other == MARBLE_GROUND) {
            ball->contacts[j] = ball->contacts[0];
            ball->contacts[0] = contact;
        }
    }
    ball->mode = MARBLE_FLY;
    if (marble_is_on_ground(ball)) {
        ball->normal = ball->contacts[0].normal;
        const double slip = vec3_distance(vec3_across(ball->velocity, ball->normal),
                                          vec3_cross(ball->spin, ball->normal));
        ball->mode = slip < problem->marble->world->tolerance.slip ? MARBLE_ROLL : MARBLE_SLIP;
    }
}

/* Returns the greatest error found. With `pulls`, the gaps of active contacts are closed too. */
static double correct_contacts(struct marble *marble, bool pulls)
{
    double worst = 0.0;
    for (int i = 0; i < marble->count; i++) {
        struct marble_ball *ball = &marble->balls[i];
        struct vec3 moved = {0};
        for (int j = 0; j < ball->contact_count; j++) {
            const struct marble_contact *contact = &ball->contacts[j];
            const double gap = contact->gap + vec3_dot(moved, contact->normal);
            if (gap > 0.0 && !(pulls && contact->is_active))
                continue;
            worst = fmax(worst, fabs(gap));
            const double move = contact->other == MARBLE_GROUND ? -gap : -0.5 * gap;
            moved = vec3_along(moved, contact->normal, move);
            if (contact->other != MARBLE_GROUND) {
                struct marble_ball *other = &marble->balls[contact->other];
                other->centre = vec3_along(other->centre, contact->normal, -move);
            }
        }
        ball->centre = vec3_add(ball->centre, moved);
    }
    return worst;
}

/* Returns the greatest error found. With `follows`, balls on the ground move along it. */
static double correct_rods(struct marble *marble, bool follows)
{
    struct marble_ball *balls = marble->balls;
    struct marble_rods rods;
    double stretch[MARBLE_MOST_BALLS], worst = 0.0;
    if (marble->count < 2)
        return 0.0;

    marble_rods_init(&rods, marble);
    for (int i = 0; i < marble->count; i++) {
        if (follows && marble_is_on_ground(&balls[i])) {
            rods.mobility[i].normal = balls[i].contacts[0].normal;
            rods.mobility[i].along = vec3_scale(balls[i].contacts[0].normal, 0.01);
        }
        if (i + 1 < marble->count) {
            stretch[i] = vec3_distance(balls[i].centre, balls[i + 1].centre) - balls[i].rod;
            worst = fmax(worst, fabs(stretch[i]));
        }
    }
    marble_rods_solve(&rods, stretch);
    for (int i = 0; i < marble->count; i++)
        balls[i].centre = vec3_add(
            balls[i].centre, marble_mobility_apply(&rods.mobility[i], marble_rods_force(&rods, i)));
    return worst;
}

/* Active contacts may contradict each other, so after a few rounds only overlaps are corrected. */
void marble_correct_positions(struct marble *marble)
{
    const double enough = 0.5 * MARBLE_IMPACT_DEPTH * marble->world->tolerance.gap;
    for (int round = 0; round < MOST_CORRECTIONS; round++) {
        const double contact_error = correct_contacts(marble, round < 8);
        const double rod_error = correct_rods(marble, round < 8);
        marble_contacts_update(marble);
        if (fmax(contact_error, rod_error) < enough)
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

/*
 * Moving a ball out of the ground can add a little energy. That is taken back from the speeds. If
 * the balls have too little kinetic energy for that, they stay where they were.
 */
static void balance_energy(const struct problem *problem, bool was_clear)
{
    struct marble *marble = problem->marble;
    if (was_clear && problem->step > 0.0 &&
        energy_available(problem) <
            -marble->world->physics.gravity * marble->world->tolerance.gap) {
        for (int i = 0; i < marble->count; i++)
            marble->balls[i].centre = problem->centres[i];
        marble_contacts_find(marble);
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
void marble_impulse_step(struct marble *marble, double step)
{
    struct problem problem;
    const bool was_clear = !marble_has_impact(marble);

    problem.marble = marble;
    problem.kinetic = marble_kinetic_energy(marble);
    problem.step = step;
    for (int i = 0; i < marble->count; i++)
        problem.centres[i] = marble->balls[i].centre;
    drift(marble, 0.5 * step);
    marble_contacts_update(marble);
    marble_rods_init(&problem.rods, marble);
    solve(&problem);
    for (int i = 0; i < marble->count; i++)
        update_contacts(&problem, i);
    drift(marble, 0.5 * step);
    marble_contacts_find(marble);
    marble_correct_positions(marble);
    balance_energy(&problem, was_clear);
}

#include "sim/roll/reach.h"

#include "base/cancel.h"
#include "base/maths.h"
#include "base/number.h"

/* The gap between speeds starts at this fraction, and doubles with each batch of steps. */
#define FIRST_GAP 0.002
enum { STEPS_IN_A_BATCH = 300000 };

/* While no more steps than this are spent, the search is repeated with finer gaps. */
enum { STEPS_FOR_A_FINER_SCAN = 60000, MOST_SCANS = 3 };
#define FINER 0.3

/* Beyond this many steps in all, bisection stops at a part in a thousand. */
enum { STEPS_FOR_FULL_DIGITS = 10000000 };

struct hunt {
    struct roll_trial trial;
    bool keeps_spin;
    int side;
    double barrier; /* the least energy with which the goal can be reached */
    double summit;  /* the x beyond which that no longer holds */
    int64_t steps;
    struct reach reach;
};

/* The centre must pass over the highest ground, unless that is so near an end as to be touched. */
static void find_barrier(struct hunt *hunt)
{
    const struct roll_trial *trial = &hunt->trial;
    const struct track *track = trial->physics.track;
    const double from = fmin(trial->release.x, trial->goal) + track->radius;
    const double to = fmax(trial->release.x, trial->goal) - track->radius;

    hunt->barrier = -INFINITY;
    if (from >= to)
        return;

    /* Of several equal summits any will do, so long as it is not beyond the one recorded. */
    const double top = roll_terrain_bounds(track->terrain, from, to).high.y;
    double near = hunt->side > 0 ? from : to;
    double far = hunt->side > 0 ? to : from;
    const double start = near;
    for (int i = 0; i < 12; i++) {
        const double middle = 0.5 * (near + far);
        const struct box passed =
            roll_terrain_bounds(track->terrain, fmin(start, middle), fmax(start, middle));
        *(passed.high.y >= top ? &far : &near) = middle;
    }
    hunt->barrier = trial->physics.gravity * (top + track->radius);
    hunt->summit = near - hunt->side * track->radius;
}

static struct ball launched_at(struct hunt *hunt, double speed)
{
    struct roll_release *release = &hunt->trial.release;

    release->speed = hunt->side * speed;
    if (!hunt->keeps_spin)
        release->spin = release->speed;
    return ball_release(&hunt->trial.physics, release);
}

/* The least speed that gives the energy to pass the barrier. */
static double least_conceivable(struct hunt *hunt)
{
    const struct roll_physics *physics = &hunt->trial.physics;
    const struct ball still = launched_at(hunt, 0.0);
    const double lacking = fmax(hunt->barrier - ball_total_energy(&still, physics), 0.0);

    return sqrt(2.0 * lacking / (1.0 + (hunt->keeps_spin ? 0.0 : physics->inertia)));
}

static bool gets_there(struct hunt *hunt, double speed)
{
    const struct roll_trial *trial = &hunt->trial;
    struct ball ball = launched_at(hunt, speed);
    struct reach *reach = &hunt->reach;
    double nearest = -INFINITY;
    bool is_gaining = false;

    for (int steps = 0; !trial_is_at_goal(trial, &ball); steps++, hunt->steps++) {
        const double progress = hunt->side * ball_x(&ball, &trial->physics);
        const bool is_trapped = progress < hunt->side * hunt->summit &&
                                ball_total_energy(&ball, &trial->physics) < hunt->barrier;
        is_gaining = progress > nearest;
        nearest = fmax(nearest, progress);
        if (is_trapped || ball_is_done(&ball) || ball.time >= trial->time ||
            steps > RUN_MOST_STEPS) {
            if (nearest > hunt->side * reach->nearest) {
                reach->nearest = hunt->side * nearest;
                reach->timed_out = is_gaining && ball.time >= trial->time;
            }
            return false;
        }
        ball_step(&ball, &trial->physics, trial->time);
    }
    return true;
}

/* Most speeds fail, and rough steps show that sooner. */
static bool passes_screening(struct hunt *hunt, double speed)
{
    hunt->trial.physics.is_rough = true;
    const bool is_likely = gets_there(hunt, speed);
    hunt->trial.physics.is_rough = false;
    return is_likely && gets_there(hunt, speed);
}

/* As a report prints it, so that what a user reads is what was tried. */
static double printable(double speed)
{
    struct error ignored;
    number_parse(number_exact(speed).text, &speed, &ignored);
    return speed;
}

static double narrow(struct hunt *hunt, double too_slow, double enough)
{
    for (int i = 0; i < 40; i++) {
        const double middle = printable(0.5 * (too_slow + enough));
        if (middle <= too_slow || middle >= enough ||
            (hunt->steps > STEPS_FOR_FULL_DIGITS && enough - too_slow < 1e-3 * enough))
            break;
        *(gets_there(hunt, middle) ? &enough : &too_slow) = middle;
    }
    return enough;
}

/* Tries speeds upward from `speed` to short of `limit`. Returns the first that will do, or NaN. */
static double scan(struct hunt *hunt, double speed, double limit, double first_gap)
{
    const int64_t steps_before = hunt->steps;
    double too_slow = speed;

    while (!passes_screening(hunt, speed)) {
        const double batches = (double)(hunt->steps - steps_before) / STEPS_IN_A_BATCH;
        const double gap = first_gap * exp2(fmin(batches, 8.0)) * fmax(speed, 1.0);
        too_slow = speed;
        speed = printable(fmin(speed + gap, REACH_FASTEST));
        if (speed >= limit || speed == too_slow || cancel_is_requested())
            return NAN;
    }
    return narrow(hunt, too_slow, speed);
}

struct reach reach_goal(const struct roll_trial *trial, bool keeps_spin)
{
    struct hunt hunt = {.trial = *trial,
                        .keeps_spin = keeps_spin,
                        .side = trial_goal_side(trial),
                        .reach = {.nearest = trial->release.x}};

    hunt.trial.physics.euler_step = 0.0;
    find_barrier(&hunt);

    const double slowest = printable(fmin(least_conceivable(&hunt) * (1.0 - 1e-8), REACH_FASTEST));
    double best = INFINITY;
    for (int i = 0; i < MOST_SCANS && hunt.steps < STEPS_FOR_A_FINER_SCAN; i++)
        best = fmin(best, scan(&hunt, slowest, best, FIRST_GAP * pow(FINER, i)));
    hunt.reach.speed = isinf(best) ? NAN : best > 0.0 ? hunt.side * best : 0.0;
    return hunt.reach;
}

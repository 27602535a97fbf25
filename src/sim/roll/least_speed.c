#include "sim/roll/least_speed.h"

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

struct search {
    struct roll_trial trial;
    bool keeps_spin;
    int side;
    double least_energy; /* the least energy with which the goal can be reached */
    double summit;       /* the x beyond which that no longer holds */
    int64_t steps;
    struct roll_least_speed result;
};

/* The centre must pass over the highest ground, unless that is so near an end as to be touched. */
static void find_summit(struct search *search)
{
    const struct roll_trial *trial = &search->trial;
    const struct roll_track *track = trial->physics.track;
    const double from = fmin(trial->release.x, trial->goal) + track->radius;
    const double to = fmax(trial->release.x, trial->goal) - track->radius;

    search->least_energy = -INFINITY;
    if (from >= to)
        return;

    /* Of several equal summits any will do, so long as it is not beyond the one recorded. */
    const double top = roll_terrain_bounds(track->terrain, from, to).high.y;
    double near = search->side > 0 ? from : to;
    double far = search->side > 0 ? to : from;
    const double start = near;
    for (int i = 0; i < 12; i++) {
        const double middle = 0.5 * (near + far);
        const struct box passed =
            roll_terrain_bounds(track->terrain, fmin(start, middle), fmax(start, middle));
        *(passed.high.y >= top ? &far : &near) = middle;
    }
    search->least_energy = trial->physics.gravity * (top + track->radius);
    search->summit = near - search->side * track->radius;
}

static struct roll_ball launched_at(struct search *search, double speed)
{
    struct roll_release *release = &search->trial.release;

    release->speed = search->side * speed;
    if (!search->keeps_spin)
        release->spin = release->speed;
    return roll_ball_release(&search->trial.physics, release);
}

/* The least speed that gives the energy to pass the summit. */
static double energy_lower_bound(struct search *search)
{
    const struct roll_physics *physics = &search->trial.physics;
    const struct roll_ball still = launched_at(search, 0.0);
    const double lacking =
        fmax(search->least_energy - roll_ball_total_energy(&still, physics), 0.0);

    return sqrt(2.0 * lacking / (1.0 + (search->keeps_spin ? 0.0 : physics->inertia)));
}

static bool gets_there(struct search *search, double speed)
{
    const struct roll_trial *trial = &search->trial;
    struct roll_ball ball = launched_at(search, speed);
    struct roll_least_speed *result = &search->result;
    double nearest = -INFINITY;
    bool is_gaining = false;

    for (int steps = 0; !roll_trial_is_at_goal(trial, &ball); steps++, search->steps++) {
        const double progress = search->side * roll_ball_x(&ball, &trial->physics);
        const bool is_trapped =
            progress < search->side * search->summit &&
            roll_ball_total_energy(&ball, &trial->physics) < search->least_energy;
        is_gaining = progress > nearest;
        nearest = fmax(nearest, progress);
        if (is_trapped || roll_ball_is_done(&ball) || ball.time >= trial->time ||
            steps > ROLL_MOST_STEPS) {
            if (nearest > search->side * result->nearest) {
                result->nearest = search->side * nearest;
                result->timed_out = is_gaining && ball.time >= trial->time;
            }
            return false;
        }
        roll_ball_step(&ball, &trial->physics, trial->time);
    }
    return true;
}

/* Most speeds fail, and coarse steps show that sooner. */
static bool passes_screening(struct search *search, double speed)
{
    search->trial.physics.is_coarse = true;
    const bool is_likely = gets_there(search, speed);
    search->trial.physics.is_coarse = false;
    return is_likely && gets_there(search, speed);
}

/* As a report prints it, so that what a user reads is what was tried. */
static double rounded_as_printed(double speed)
{
    struct error ignored;
    number_parse(number_precise(speed).text, &speed, &ignored);
    return speed;
}

static double bisect(struct search *search, double too_slow, double enough)
{
    for (int i = 0; i < 40; i++) {
        const double middle = rounded_as_printed(0.5 * (too_slow + enough));
        if (middle <= too_slow || middle >= enough ||
            (search->steps > STEPS_FOR_FULL_DIGITS && enough - too_slow < 1e-3 * enough))
            break;
        *(gets_there(search, middle) ? &enough : &too_slow) = middle;
    }
    return enough;
}

/* Tries speeds upward from `speed` to short of `limit`. Returns the first that will do, or NaN. */
static double scan(struct search *search, double speed, double limit, double first_gap)
{
    const int64_t steps_before = search->steps;
    double too_slow = speed;

    while (!passes_screening(search, speed)) {
        const double batches = (double)(search->steps - steps_before) / STEPS_IN_A_BATCH;
        const double gap = first_gap * exp2(fmin(batches, 8.0)) * fmax(speed, 1.0);
        too_slow = speed;
        speed = rounded_as_printed(fmin(speed + gap, ROLL_MOST_SPEED));
        if (speed >= limit || speed == too_slow || cancel_is_requested())
            return NAN;
    }
    return bisect(search, too_slow, speed);
}

struct roll_least_speed roll_least_speed(const struct roll_trial *trial, bool keeps_spin)
{
    struct search search = {.trial = *trial,
                            .keeps_spin = keeps_spin,
                            .side = roll_trial_goal_side(trial),
                            .result = {.nearest = trial->release.x}};

    search.trial.physics.euler_step = 0.0;
    find_summit(&search);

    const double slowest =
        rounded_as_printed(fmin(energy_lower_bound(&search) * (1.0 - 1e-8), ROLL_MOST_SPEED));
    double best = INFINITY;
    for (int i = 0; i < MOST_SCANS && search.steps < STEPS_FOR_A_FINER_SCAN; i++)
        best = fmin(best, scan(&search, slowest, best, FIRST_GAP * pow(FINER, i)));
    search.result.speed = isinf(best) ? NAN : best > 0.0 ? search.side * best : 0.0;
    return search.result;
}

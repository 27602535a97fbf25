/* A whole run of one body: how it ends, what happened on the way, and its state at any time. */
#ifndef SIM_ROLL_RUN_H
#define SIM_ROLL_RUN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "sim/roll/ball.h"

/* A run that needs more steps is refused. */
enum { ROLL_MOST_STEPS = 100000000 };

/* Everything that decides a run. */
struct roll_trial {
    struct roll_physics physics;
    struct roll_release release;
    double time; /* at which it is cut off */
    double goal; /* an x, or NaN */
};

enum roll_outcome { ROLL_OUTCOME_TIME, ROLL_OUTCOME_REST, ROLL_OUTCOME_LEFT, ROLL_OUTCOME_RIGHT };

struct roll_run {
    struct roll_trial trial;
    enum roll_outcome outcome;
    struct roll_ball first, last;

    /* In order of time: evenly spaced states, the first impacts, and the last state. */
    struct roll_ball *samples;
    size_t sample_count;

    double goal_time;       /* when it first reached the goal, or NaN */
    double least_x, most_x; /* as roll_ball_x() gives them */
    double time_in[ROLL_BALL_MODE_COUNT];
    double balance_error; /* the most that energy plus losses ever strayed from its first value */
    int64_t impacts;      /* of those that were fast enough to count; see roll_run_is_impact() */
    int64_t steps;
};

/* Which way the goal lies from the start: -1 or 1. */
int roll_trial_goal_side(const struct roll_trial *trial);

/* Whether a body is at the goal or beyond it. */
bool roll_trial_is_at_goal(const struct roll_trial *trial, const struct roll_ball *ball);

/* Memory does not grow with the length of the run. On failure there is nothing to free. */
bool roll_run_simulate(struct roll_run *run, const struct roll_trial *trial, struct error *err);
void roll_run_free(struct roll_run *run);

/* Whether a state follows an impact at `least_bounce` or faster. */
bool roll_run_is_impact(const struct roll_run *run, const struct roll_ball *ball);

/* For showing: it goes on from the nearest sample, so the last digits may differ from the
 * sampler's. */
struct roll_ball roll_run_at(const struct roll_run *run, double time);

/* Simulates the run again with exactly the same steps, whatever times are asked of it. */
struct roll_sampler {
    const struct roll_trial *trial;
    struct roll_ball now, next;
};

struct roll_sampler roll_sampler_begin(const struct roll_trial *trial);

/* Times must not decrease, nor pass the end of the run. */
struct roll_ball roll_sampler_at(struct roll_sampler *sampler, double time);

#endif

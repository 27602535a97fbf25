/* A whole run of one body: how it ends, what happened on the way, and its state at any time. */
#ifndef SIM_ROLL_RUN_H
#define SIM_ROLL_RUN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "sim/roll/ball.h"

/* A run that needs more steps is refused. */
enum { RUN_MOST_STEPS = 100000000 };

/* Everything that decides a run. */
struct roll_trial {
    struct roll_physics physics;
    struct roll_release release;
    double time; /* at which it is cut off */
    double goal; /* an x, or NaN */
};

enum roll_outcome { RUN_TIME, RUN_REST, RUN_LEFT, RUN_RIGHT };

struct roll_run {
    struct roll_trial trial;
    enum roll_outcome outcome;
    struct ball first, last;

    /* In order of time: evenly spaced states, the first impacts, and the last state. */
    struct ball *samples;
    size_t sample_count;

    double goal_time;       /* when it first reached the goal, or NaN */
    double least_x, most_x; /* as ball_x() gives them */
    double time_in[BALL_MODE_COUNT];
    double balance_error; /* the most that energy plus losses ever strayed from its first value */
    int64_t impacts;      /* of those that were fast enough to count; see run_is_impact() */
    int64_t steps;
};

/* Which way the goal lies from the start: -1 or 1. */
int trial_goal_side(const struct roll_trial *trial);

/* Whether a body is at the goal or beyond it. */
bool trial_is_at_goal(const struct roll_trial *trial, const struct ball *ball);

/* Memory does not grow with the length of the run. On failure there is nothing to free. */
bool run_simulate(struct roll_run *run, const struct roll_trial *trial, struct error *err);
void run_free(struct roll_run *run);

/* Whether a state follows an impact that was more than a settling. */
bool run_is_impact(const struct roll_run *run, const struct ball *ball);

/* For showing: it goes on from the nearest sample, so the last digits may differ from a replay. */
struct ball run_at(const struct roll_run *run, double time);

/* Takes exactly the steps of the run, whatever times are asked of it. */
struct roll_replay {
    const struct roll_trial *trial;
    struct ball now, next;
};

struct roll_replay replay_begin(const struct roll_trial *trial);

/* Times must not decrease, nor pass the end of the run. */
struct ball replay_at(struct roll_replay *replay, double time);

#endif

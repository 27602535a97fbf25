/* A whole run of a marble: how it ends, and its state at any time. */
#ifndef SIM_MARBLE_RUN_H
#define SIM_MARBLE_RUN_H

#include <stdint.h>

#include "base/error.h"
#include "sim/marble/drive.h"

/* A run that needs more steps, counted for each ball, is refused. */
#define MARBLE_MOST_STEPS INT64_C(100000000)

/* Everything that decides a run. */
struct marble_trial {
    const struct marble *first;
    struct marble_task task;
    const struct marble_drive *drive; /* or null; the run ends with its last piece */
    double time;                      /* at which it is cut off */
};

/* What a picture needs of one ball. */
struct marble_pose {
    struct vec3 centre;
    struct quaternion attitude;
    enum marble_contact_mode mode;
};

struct marble_pose marble_pose_of(const struct marble_ball *ball);

/* What a plot needs. Speed and twist are the first ball's, and the energies are of them all. */
struct marble_sample {
    double time, speed, twist;
    double potential, kinetic, lost, work;
};

struct marble_run {
    struct marble_trial trial;
    struct marble *last;
    bool has_arrived; /* under its drive */
    double goal_time; /* when the first ball came within a radius of the goal, or arrived; or NaN */
    double distance;  /* that the first ball's centre went */
    double top_speed;
    double time_in[MARBLE_MODE_COUNT];
    double balance_error; /* the greatest drift of energy plus losses less work */
    int64_t impacts, steps;

    /* In order of time, the first and last states included. Each has a pose for each ball. */
    struct marble_sample *samples;
    struct marble_pose *poses;
    size_t sample_count;
};

/* Memory does not grow with the length of the run. On failure there is nothing to free. */
bool marble_run_simulate(struct marble_run *run, const struct marble_trial *trial,
                         struct error *err);
void marble_run_free(struct marble_run *run);

/* The last sample at or before a time. */
size_t marble_run_sample_at(const struct marble_run *run, double time);

/* For showing: the poses of all the balls, between the two nearest samples. */
void marble_run_poses(const struct marble_run *run, double time, struct marble_pose *poses);

/*
 * Simulates a run again, for exact states at given times. Asking for one does not change the steps.
 */
struct marble_replay {
    const struct marble_trial *trial;
    struct marble *now, *next, *between;
    size_t piece;
};

struct marble_replay marble_replay_begin(const struct marble_trial *trial);
void marble_replay_end(struct marble_replay *replay);

/* Times must not decrease. The state is good until the next call. */
const struct marble *marble_replay_at(struct marble_replay *replay, double time);

#endif

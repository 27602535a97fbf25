/* A scenario under way: the hoop and its controller, advanced step by step. */
#ifndef SIM_HOOP_MOTION_H
#define SIM_HOOP_MOTION_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/hoop/scenario.h"

/* A plain value: a copy goes on independently, and takes the same steps. */
struct hoop_motion {
    struct hoop_scenario scenario; /* `push` and `side_torque` are the present ones */
    double stride;                 /* the longest step, as a fraction of 1 / hoop_pace() */
    double time;
    union hoop_state state;
    struct pid pid;
    int direction;   /* as in struct hoop_inputs */
    int64_t samples; /* that the controller has taken */
    bool fallen;
};

/* One instant of a run. The torque, terms and gains are those held from then on. */
struct hoop_sample {
    double time;
    union hoop_state state;
    double torque;
    struct pid_terms terms;
    struct pid_gains gains;
};

struct hoop_motion hoop_motion_start(const struct hoop_scenario *scenario);

/* True once the hoop has fallen or the scenario's time is up. */
bool hoop_motion_is_over(const struct hoop_motion *motion);

/* Takes one step, which stops short at the next sample, change of push, halt, fall, or `until`. */
void hoop_motion_step(struct hoop_motion *motion, double until);

/* Sets the forces of a hand that steers the hoop, from now on. */
void hoop_motion_apply(struct hoop_motion *motion, double side_torque, double push);

struct hoop_inputs hoop_motion_inputs(const struct hoop_motion *motion);
struct hoop_sample hoop_motion_now(const struct hoop_motion *motion);

/*
 * The run at `time`, or its final instant if that comes first. Times must not decrease from call to
 * call. The steps taken are the same whatever times are asked for.
 */
struct hoop_sample hoop_motion_at(struct hoop_motion *motion, double time);

#endif

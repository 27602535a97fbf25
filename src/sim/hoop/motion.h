/* A scenario under way: the hoop and its controller, advanced step by step. */
#ifndef SIM_HOOP_MOTION_H
#define SIM_HOOP_MOTION_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/hoop/scenario.h"

/* It owns no memory, so a copy goes on independently, and takes the same steps. */
struct hoop_motion {
    struct hoop_scenario scenario; /* `push`, `target` and `side_torque` are the present ones */
    double step_fraction;          /* the longest step, as a fraction of 1 / hoop_fastest_rate() */
    double time;
    union hoop_state state;
    struct pid pid;
    int direction;   /* as in struct hoop_inputs */
    int64_t samples; /* that the controller has taken */
    bool fallen;

    double torque;    /* that the controller is applying */
    int64_t arrivals; /* samples whose torque has come through the delay */
    double delayed[HOOP_MOST_DELAY_SAMPLES + 2]; /* a ring of the latest samples' torques */
};

/* One instant of a run. The torque, target, terms and gains are those held from then on. */
struct hoop_sample {
    double time;
    union hoop_state state;
    double torque, target;
    struct pid_terms terms;
    struct pid_gains gains;
};

struct hoop_motion hoop_motion_start(const struct hoop_scenario *scenario);

/* True once the hoop has fallen, the time is up, or an external controller has failed. */
bool hoop_motion_is_over(const struct hoop_motion *motion);

/* Takes one step, which stops short at the next sample, torque, event, halt, fall, or `until`. */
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

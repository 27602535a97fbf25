/* Everything that decides a run of the hoop. */
#ifndef SIM_HOOP_SCENARIO_H
#define SIM_HOOP_SCENARIO_H

#include <stdbool.h>
#include <stddef.h>

#include "sim/hoop/model.h"
#include "sim/hoop/pid.h"

struct hoop_push {
    double time, force;
};

struct hoop_scenario {
    struct hoop hoop;
    struct pid_gains gains;
    double period; /* of the controller; positive */
    bool anti_windup;
    bool adaptive; /* the gains are for the starting speed, and follow the speed from there */

    double lean, lean_rate, speed; /* at the start */
    double side_torque;
    double push;
    const struct hoop_push *pushes; /* later changes of the push, in order of time; borrowed */
    size_t push_count;

    double friction; /* the coefficient that the ground gives; judged against, not simulated */
    double duration;
};

/* A 0.5 kg hoop of radius 0.3 m, standing still at a lean of 0.05 with no control and no losses. */
struct hoop_scenario hoop_scenario_default(void);

#endif

/* Everything that decides a run of the hoop. */
#ifndef SIM_HOOP_SCENARIO_H
#define SIM_HOOP_SCENARIO_H

#include <stdbool.h>
#include <stddef.h>

#include "sim/hoop/external.h"
#include "sim/hoop/model.h"
#include "sim/hoop/pid.h"

enum { HOOP_MOST_DELAY_SAMPLES = 250 };

#define HOOP_MOST_FORCE 1e9 /* N, of a push */

enum hoop_event_kind {
    HOOP_EVENT_PUSH,   /* the push from then on */
    HOOP_EVENT_TARGET, /* the target from then on */
    HOOP_EVENT_KICK    /* added to the lean rate */
};

struct hoop_event {
    enum hoop_event_kind kind;
    double time, value;
};

struct hoop_scenario {
    struct hoop hoop;
    struct pid_gains gains;
    double period; /* of the controller; positive */
    bool anti_windup;
    bool adaptive; /* the gains are for the starting speed, and follow the speed from there */

    double target;            /* the lean to hold */
    double delay;             /* from a sample to its torque; at most HOOP_MOST_DELAY_SAMPLES */
    double noise;             /* standard deviation of the measured lean; seeded as the ground is */
    double derivative_filter; /* time constant */
    double torque_limit;      /* 0 for hoop_weight_torque() */

    struct hoop_external *external; /* takes the place of the gains, if not null; borrowed */

    double lean, lean_rate, speed; /* at the start */
    double side_torque;
    double push;
    const struct hoop_event *events; /* in order of time; borrowed */
    size_t event_count;

    double friction; /* the coefficient that the ground gives; judged against, not simulated */
    double duration;
};

/* A 0.5 kg hoop of radius 0.3 m, standing still at a lean of 0.05 with no control and no losses. */
struct hoop_scenario hoop_scenario_default(void);

/* The greatest torque that the controller can give. */
double hoop_scenario_torque_limit(const struct hoop_scenario *scenario);

/* The delay in periods, rounded up. */
double hoop_scenario_delay_samples(const struct hoop_scenario *scenario);

#endif

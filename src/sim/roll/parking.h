/* The parking game: push a body with limited force and energy, and stop in the goal. */
#ifndef SIM_ROLL_PARKING_H
#define SIM_ROLL_PARKING_H

#include <stdint.h>

#include "sim/roll/run.h"

/* On the ground and slower than this, in m/s, the body has stopped. */
#define PARKING_STOPPED_SPEED 0.1

struct parking_rules {
    struct roll_trial trial; /* its time is the time allowed */
    double goal_from, goal_to;
    double force;         /* per kilogram */
    double energy_budget; /* per kilogram; the work of pushing and of braking both use it up */
    int ticks_per_second;
};

enum parking_state {
    PARKING_ON,
    PARKING_WON,
    PARKING_OVER_THE_END,
    PARKING_OUT_OF_ENERGY, /* and the goal is out of reach */
    PARKING_OUT_OF_TIME,
    PARKING_WEDGED /* at rest where the push cannot move it */
};

struct parking {
    const struct parking_rules *rules;
    struct roll_ball ball;
    enum parking_state state;
    int ticks;
    int64_t steps; /* of the physics */
};

struct parking parking_begin(const struct parking_rules *rules);

/* `push` is -1, 0 or 1. */
void parking_tick(struct parking *parking, int push);

/* What is left of the energy budget, per kilogram. */
double parking_energy_left(const struct parking *parking);

/* -1 to the left of the goal, 0 in it, 1 to its right. */
int parking_side(const struct parking *parking);

#endif

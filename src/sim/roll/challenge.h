/* The parking game: push a body with a limited force and store of energy, and stop in the goal. */
#ifndef SIM_ROLL_CHALLENGE_H
#define SIM_ROLL_CHALLENGE_H

#include <stdint.h>

#include "sim/roll/run.h"

/* On the ground and slower than this, in m/s, the body has stopped. */
#define CHALLENGE_STOPPED 0.1

struct challenge_rules {
    struct roll_trial trial; /* its time is the time allowed */
    double goal_from, goal_to;
    double force; /* per kilogram */
    double store; /* likewise; pushing and braking both draw on it, by the work that they do */
    int ticks_per_second;
};

enum challenge_state {
    CHALLENGE_ON,
    CHALLENGE_WON,
    CHALLENGE_OVER_THE_END,
    CHALLENGE_SPENT, /* the store is empty and the goal out of reach */
    CHALLENGE_TOO_SLOW,
    CHALLENGE_WEDGED /* at rest where the push cannot move it */
};

struct challenge {
    const struct challenge_rules *rules;
    struct ball ball;
    enum challenge_state state;
    int ticks;
    int64_t steps; /* of the physics */
};

struct challenge challenge_begin(const struct challenge_rules *rules);

/* `push` is -1, 0 or 1. */
void challenge_tick(struct challenge *challenge, int push);

/* What is left in the store. */
double challenge_energy(const struct challenge *challenge);

/* -1 to the left of the goal, 0 in it, 1 to its right. */
int challenge_side(const struct challenge *challenge);

#endif

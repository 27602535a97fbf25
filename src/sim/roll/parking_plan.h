/* The parking game's bot, which pushes at the limit, coasts, and brakes at the limit. */
#ifndef SIM_ROLL_PARKING_PLAN_H
#define SIM_ROLL_PARKING_PLAN_H

#include "sim/roll/parking.h"

enum parking_strategy {
    PARKING_DIRECT,       /* always towards the goal */
    PARKING_SWINGING,     /* the way that the body is going, which builds up a swing */
    PARKING_BACKING_AWAY, /* likewise, but it sets off away from the goal */
    PARKING_STRATEGY_COUNT
};

struct parking_plan {
    enum parking_strategy strategy;
    double most_work; /* it coasts once the push has done this much */
    int brake_tick;
};

/* Plays the game with each strategy and a range of `most_work`, and takes the quickest win. */
struct parking_plan parking_plan(const struct parking_rules *rules);

int parking_plan_push(const struct parking_plan *plan, const struct parking *parking);

#endif

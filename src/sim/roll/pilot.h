/* A bot for the game. It pushes at the limit, coasts, and brakes at the limit. */
#ifndef SIM_ROLL_PILOT_H
#define SIM_ROLL_PILOT_H

#include "sim/roll/challenge.h"

enum pilot_style {
    PILOT_DIRECT,       /* always towards the goal */
    PILOT_SWINGING,     /* the way that the body is going, which builds up a swing */
    PILOT_BACKING_AWAY, /* likewise, but it sets off away from the goal */
    PILOT_STYLE_COUNT
};

struct pilot {
    enum pilot_style style;
    double allowance; /* the work after which it coasts */
    int brake_tick;
};

/* Rehearses the game with each style and a range of allowances, and takes the quickest win. */
struct pilot pilot_plan(const struct challenge_rules *rules);

int pilot_push(const struct pilot *pilot, const struct challenge *challenge);

#endif

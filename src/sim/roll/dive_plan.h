/* Searches for the moments to dive at that finish a course soonest. */
#ifndef SIM_ROLL_DIVE_PLAN_H
#define SIM_ROLL_DIVE_PLAN_H

#include "sim/roll/dive.h"

enum { DIVE_PLAN_MOST_PRESSES = 128 };

struct dive_plan {
    int presses[DIVE_PLAN_MOST_PRESSES]; /* the ticks, in order */
    int count;
    double time; /* of the finish, or 0 if it found none */
};

/* It presses only as a person could, once for each dive. The work that it does is bounded. */
struct dive_plan dive_plan(const struct dive_rules *rules);

enum dive_key dive_plan_key(const struct dive_plan *plan, int tick);

#endif

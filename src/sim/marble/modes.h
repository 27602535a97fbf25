/* Deciding, before a smooth step, which balls roll, slip and fly. */
#ifndef SIM_MARBLE_MODES_H
#define SIM_MARBLE_MODES_H

#include "sim/marble/forces.h"

/* Below this `room` the contact moves too fast for smooth steps. */
#define MODES_LEAST_ROOM 0.03

/* The whole marble at one instant. */
struct marble_instant {
    union marble_phase phases[MARBLE_MOST_BALLS], rates[MARBLE_MOST_BALLS];
    struct marble_forces forces[MARBLE_MOST_BALLS];
};

/*
 * Gives each ball the mode that its forces allow, and fills `now`. It may bring the marble to rest.
 * False if no choice of modes describes the motion, which then needs impulse steps.
 */
bool modes_choose(struct marble *marble, struct marble_instant *now);

/* Removes what is left of a rolling ball's slip, as friction would. */
void modes_grip(struct marble_ball *ball);

/* Stops every ball, but for its twist. */
void modes_rest(struct marble *marble);

#endif

/*
 * Steps that solve for impulses instead of forces. They are less accurate than smooth steps, but
 * they take any number of contacts at once, and they never add energy.
 */
#ifndef SIM_MARBLE_IMPULSE_H
#define SIM_MARBLE_IMPULSE_H

#include "sim/marble/marble.h"

/* A ball has struck something once it is this fraction of the gap's tolerance inside it. */
#define IMPULSE_SUNK 0.25

/* Whether a ball has struck something since the last impulse step. */
bool impulse_is_due(const struct marble *marble);

/* A step of no length is an impact. */
void impulse_step(struct marble *marble, double step);

/* Moves the balls out of the ground and each other, on to what holds them, and to their rods' ends.
 */
void impulse_place(struct marble *marble);

#endif

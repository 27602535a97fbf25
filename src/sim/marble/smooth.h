/* Accurate steps, for as long as no ball changes its mode or meets anything. */
#ifndef SIM_MARBLE_SMOOTH_H
#define SIM_MARBLE_SMOOTH_H

#include "sim/marble/marble.h"

/*
 * Takes one step of at most `limit` seconds, which ends just after the next event, and returns its
 * length. Returns a negative number, without moving, if the motion is not smooth.
 */
double smooth_step(struct marble *marble, double limit);

#endif

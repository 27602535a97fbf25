/*
 * Steps that solve for impulses instead of forces. They are less accurate than those of ode_step.h,
 * but they handle any number of contacts at once, and they never add energy.
 */
#ifndef SIM_MARBLE_IMPULSE_STEP_H
#define SIM_MARBLE_IMPULSE_STEP_H

#include "sim/marble/marble.h"

/* A ball has hit something once it overlaps it by this fraction of the tolerance for gaps. */
#define MARBLE_IMPACT_DEPTH 0.25

/* Whether a ball has hit something since the last impulse step. */
bool marble_has_impact(const struct marble *marble);

/* `step` is in seconds. A step of 0 resolves an impact. */
void marble_impulse_step(struct marble *marble, double step);

/*
 * Corrects the positions alone: removes overlaps, closes the gaps of active contacts, and restores
 * the lengths of the rods.
 */
void marble_correct_positions(struct marble *marble);

#endif

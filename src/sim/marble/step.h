/* Moves a marble on in time, by ODE steps where it can and by impulse steps where it must. */
#ifndef SIM_MARBLE_STEP_H
#define SIM_MARBLE_STEP_H

#include "sim/marble/marble.h"

/* One step, which ends no later than `until` and may take no time. A lost marble stays as it is. */
void marble_take_step(struct marble *marble, double until);

/* Steps up to a time, or until it is lost. */
void marble_advance(struct marble *marble, double until);

/* Sets the push from now on. It acts in flight too. */
void marble_push(struct marble *marble, struct vec2 push);

#endif

/* Decides, before an ODE step, which balls roll, slip and fly. */
#ifndef SIM_MARBLE_CONTACT_MODES_H
#define SIM_MARBLE_CONTACT_MODES_H

#include "sim/marble/forces.h"

/* Below this `fit` the contact point moves too fast for ODE steps. */
#define MARBLE_LEAST_FIT 0.03

/* The equations of motion, evaluated for every ball at one instant. */
struct marble_evaluation {
    union marble_ode_state states[MARBLE_MOST_BALLS], rates[MARBLE_MOST_BALLS];
    struct marble_forces forces[MARBLE_MOST_BALLS];
};

/*
 * Gives each ball the mode that its forces allow, and fills `now`. It may bring the marble to rest.
 * False if no choice of modes describes the motion, which then needs impulse steps.
 */
bool marble_choose_modes(struct marble *marble, struct marble_evaluation *now);

/* Removes what is left of a rolling ball's slip, as friction would. */
void marble_remove_slip(struct marble_ball *ball);

/* Stops every ball, but for its twist. */
void marble_bring_to_rest(struct marble *marble);

#endif

/* Accurate Runge-Kutta steps, for as long as no ball changes its contact mode or hits anything. */
#ifndef SIM_MARBLE_ODE_STEP_H
#define SIM_MARBLE_ODE_STEP_H

#include "sim/marble/marble.h"

/*
 * Takes one step of at most `limit` seconds, which ends just after the next event, and returns its
 * length. Returns a negative number, without moving, if the motion needs impulse steps.
 */
double marble_ode_step(struct marble *marble, double limit);

#endif

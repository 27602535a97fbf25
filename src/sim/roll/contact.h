/* The motion of a body that touches one piece of its track. Only ball.c needs this. */
#ifndef SIM_ROLL_CONTACT_H
#define SIM_ROLL_CONTACT_H

#include <stdbool.h>

#include "sim/roll/ball_state.h"

/*
 * From the place, speed and spin, sets the centre, the velocity, the mode and the signs. The mode
 * is flight only if `may_lift`.
 */
void roll_contact_choose_mode(struct roll_ball *ball, const struct roll_physics *physics,
                              bool may_lift);

struct roll_forces roll_contact_forces(const struct roll_ball *ball,
                                       const struct roll_physics *physics);

/* Moves on by `duration` as if the mode could not change. The caller updates the time. */
void roll_contact_advance(struct roll_ball *ball, const struct roll_physics *physics,
                          double duration);

/*
 * Moves on by one step of at most `limit` seconds, and returns its duration. `*at_end` tells that
 * it stopped at an end of its piece. The mode must then be chosen again.
 */
double roll_contact_step(struct roll_ball *ball, const struct roll_physics *physics, double limit,
                         bool *at_end);

#endif

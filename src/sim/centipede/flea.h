/* The flea, which falls down a column and sows mushrooms. The rule set says when, and how fast. */
#ifndef SIM_CENTIPEDE_FLEA_H
#define SIM_CENTIPEDE_FLEA_H

#include "sim/centipede/state.h"

enum { FLEA_TOP_SPEED = 4 };

/* Whether mushrooms are scarce enough near the gun, for this score. */
bool flea_is_wanted(const struct centipede *game);

void flea_start(struct centipede *game, struct centipede_flea *flea, int speed);

/* Does nothing while the flea is off the field. */
void flea_fall(struct centipede *game, struct centipede_flea *flea);

/* True if this shot killed it. The first only makes it faster. */
bool flea_shoot(struct centipede_flea *flea);

#endif

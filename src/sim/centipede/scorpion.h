/* The scorpion, which crosses the upper field. The rule set says when, and what it poisons. */
#ifndef SIM_CENTIPEDE_SCORPION_H
#define SIM_CENTIPEDE_SCORPION_H

#include "sim/centipede/state.h"

/* One chance in four on every `period`th tick. */
bool scorpion_is_due(struct centipede *game, int period);

void scorpion_start(struct centipede *game, struct centipede_scorpion *scorpion, int speed);

/* Moves it on. False if it is away, or has just left. */
bool scorpion_walk(struct centipede_scorpion *scorpion);

#endif

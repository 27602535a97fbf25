/* The gun and its shots. */
#ifndef SIM_CENTIPEDE_GUN_H
#define SIM_CENTIPEDE_GUN_H

#include "sim/centipede/creatures.h"

/* Moves a gun at (*x, *y) as far as the speed limit, its zone and the mushrooms allow. */
void gun_move(const struct mushrooms *field, int *x, int *y, struct centipede_input input);

void gun_fire(struct centipede *game, struct centipede_shot *shot);

/* Moves a flying shot. False if it has left the field or hit a mushroom instead. */
bool shot_fly(struct centipede *game, struct centipede_shot *shot);

/* Ends the shot and hits the creature, which leaves any list of creatures out of date. */
void shot_strike(struct centipede *game, struct centipede_shot *shot,
                 const struct creature *creature);

#endif

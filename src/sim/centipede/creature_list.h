/* All the creatures on the field, as one list for collisions, the bots and the view. */
#ifndef SIM_CENTIPEDE_CREATURE_LIST_H
#define SIM_CENTIPEDE_CREATURE_LIST_H

#include "sim/centipede/creatures.h"

/* Lists them in the order in which a shot tests them, and returns how many there are.
 * Those that have yet to come down into the field are left out. */
int creature_list(const struct centipede *game, struct creature list[MAX_CREATURES]);

#endif

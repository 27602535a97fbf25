/* Holes that lie wholly within other holes, where they are piled up, and so make no difference. */
#ifndef SIM_BOARD_BURIED_H
#define SIM_BOARD_BURIED_H

#include <stddef.h>

#include "base/vec2.h"

/* Removes most of the buried ones from discs of one radius. Returns how many are left. */
size_t buried_holes_drop(struct vec2 *centres, size_t count, double radius);

#endif

/* Where many holes overlap, some are wholly covered by others and need not be obstacles. */
#ifndef SIM_BOARD_COVERED_HOLES_H
#define SIM_BOARD_COVERED_HOLES_H

#include <stddef.h>

#include "base/vec2.h"

/* Removes most of the covered discs, which all have one radius, and may reorder the others. Returns
 * how many are left. */
size_t covered_holes_remove(struct vec2 *centres, size_t count, double radius);

#endif

/* Whether there is any route, decided exactly and without searching for one. */
#ifndef SIM_BOARD_CONNECTIVITY_H
#define SIM_BOARD_CONNECTIVITY_H

#include <stdbool.h>

#include "sim/board/board.h"
#include "sim/board/space.h"

bool connectivity_has_route(const struct board_space *space, struct vec2 start, struct vec2 goal);

/* False only if there is none. Where each obstacle overlaps very many others, and the exact answer
 * would take longer than finding a route, it gives up and says true. */
bool connectivity_may_have_route(const struct board_space *space, struct vec2 start,
                                 struct vec2 goal);

/* The largest ball, up to the board's own, that has a route, to about one part in a million and
 * never too large. 0 if there is none. */
double connectivity_largest_radius(const struct board *board);

#endif

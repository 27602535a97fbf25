/* Whether there is any route, decided exactly and without searching for one. */
#ifndef SIM_BOARD_PASSAGE_H
#define SIM_BOARD_PASSAGE_H

#include <stdbool.h>

#include "sim/board/board.h"
#include "sim/board/space.h"

bool passage_exists(const struct space *space, struct vec2 start, struct vec2 goal);

/* False only if there is none. Where each obstacle overlaps very many others, and the exact answer
 * would take longer than finding a route, it gives up and says true. */
bool passage_may_exist(const struct space *space, struct vec2 start, struct vec2 goal);

/* The largest ball, up to the board's own, that has a route, to about one part in a million and
 * never too large. 0 if there is none. */
double passage_largest_radius(const struct board *board);

#endif

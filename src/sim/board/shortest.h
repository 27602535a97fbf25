/* The exact shortest path of the ball's centre: tangents between corners and holes, and arcs. */
#ifndef SIM_BOARD_SHORTEST_H
#define SIM_BOARD_SHORTEST_H

#include <stdbool.h>

#include "sim/board/path.h"
#include "sim/board/space.h"

/* False, and an empty path, if there is no route. */
bool shortest_path(const struct board_space *space, struct vec2 start, struct vec2 goal,
                   struct board_path *path);

#endif

/* The search for the shortest path among all the obstacles of a space. */
#ifndef SIM_BOARD_TANGENT_SEARCH_H
#define SIM_BOARD_TANGENT_SEARCH_H

#include <stdbool.h>

#include "sim/board/path.h"
#include "sim/board/space.h"

/* The ends are free and apart. False, with an empty path, if nothing joins them. */
bool tangent_search(const struct board_space *space, struct vec2 start, struct vec2 goal,
                    struct board_path *path);

#endif

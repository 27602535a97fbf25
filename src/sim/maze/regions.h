/* The connected regions of free cells. They are the same for 4 and for 8 moves, since no move cuts
 * a corner. */
#ifndef SIM_MAZE_REGIONS_H
#define SIM_MAZE_REGIONS_H

#include "sim/maze/grid.h"

/* A new grid, in which only the cells that `start` can reach are free. */
struct grid regions_reachable(const struct grid *grid, struct point start);

/* Two cells of the largest region that have a long shortest path between them, in reading order.
 * False if no cell is free. */
bool regions_far_apart(const struct grid *grid, struct point *start, struct point *goal);

#endif

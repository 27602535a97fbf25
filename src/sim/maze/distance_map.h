/* Distances from one square of a grid to all the rest, by 4 moves, at a resolution that is enough
 * for drawing. */
#ifndef SIM_MAZE_DISTANCE_MAP_H
#define SIM_MAZE_DISTANCE_MAP_H

#include "sim/maze/grid.h"

/* The grid is divided into square blocks, and each block has one distance. */
struct distance_map {
    int shift; /* a block is 2^shift squares a side */
    int width, height;
    uint32_t *steps; /* to each block's nearest square, plus one; 0 if there is no way */
    uint32_t most;
};

/* `from` is free. */
struct distance_map distance_map_new(const struct grid *grid, struct point from);

void distance_map_free(struct distance_map *map);

/* The distance to the block of square x,y, as a share of the greatest. It is 0 only if there is no
 * way there. */
double distance_map_share(const struct distance_map *map, int x, int y);

#endif

/* What a maze is like as a whole, for choosing how to show it. */
#ifndef SIM_MAZE_SURVEY_H
#define SIM_MAZE_SURVEY_H

#include "sim/maze/grid.h"

/* Whether it is laid out as a lattice is, with every post solid and few cells filled, so that thin
 * lines can stand for its walls. */
bool survey_is_ruled(const struct grid *grid);

/* Whether it is all narrow passages, so that from afar every part has the same share of wall. */
bool survey_is_fine(const struct grid *grid);

/* How far each part of a grid is from one square, by 4 moves. */
struct distance_map {
    int shift; /* a part is 2^shift squares a side */
    int width, height;
    uint32_t *steps; /* to the nearest square of each part, plus one; 0 if there is no way */
    uint32_t most;
};

/* `from` is free. */
struct distance_map distance_map_new(const struct grid *grid, struct point from);
void distance_map_free(struct distance_map *map);

/* From just above 0 to 1 for the furthest part, or 0 if there is no way there. */
double distance_map_share(const struct distance_map *map, int x, int y);

#endif

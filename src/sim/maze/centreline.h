/* A route moved to the middle of its corridors, for drawing. A shortest one hugs the walls. */
#ifndef SIM_MAZE_CENTRELINE_H
#define SIM_MAZE_CENTRELINE_H

#include "sim/maze/maze.h"

/* In corridors that are narrower than so many pixels, a route is left as it is. */
enum { CENTRELINE_LEAST_CORRIDOR = 3 };

/* In pixels, with the middle of a pixel at whole numbers. */
struct centreline {
    struct vec2 *points;
    size_t count, capacity;
};

/* The line has the route's ends, and passes every wall on the same side as the route. `corridor` is
 * the width of the corridors, in pixels. */
struct centreline centreline_new(const struct maze *maze, const struct grid_path *route,
                                 double corridor);
void centreline_free(struct centreline *line);

/* The pixels that it passes through, each beside the one before. */
struct cell_list centreline_pixels(const struct centreline *line);

#endif

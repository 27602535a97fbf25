/* The lattice that a picture is an enlargement of. It is for showing the picture small, where its
 * walls would blur; routes are still found between the pixels. */
#ifndef SIM_MAZE_SKETCH_H
#define SIM_MAZE_SKETCH_H

#include "sim/maze/maze.h"

/* Where the lattice lies in the picture, in pixels. */
struct sketch_scale {
    struct vec2 first_post; /* its middle */
    struct vec2 pitch;
};

/* False, with nothing to release, unless the walls of `picture` are evenly ruled. */
bool sketch_find(const struct maze *picture, struct maze *lattice, struct sketch_scale *scale);

/* The cell that holds a pixel, or else the nearest. */
struct point sketch_cell(const struct maze *lattice, const struct sketch_scale *scale,
                         struct point pixel);

#endif

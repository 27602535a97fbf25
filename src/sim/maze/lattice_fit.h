/* The lattice that a picture is an enlargement of. It is for showing the picture small, where its
 * walls would blur; routes are still found between the pixels. */
#ifndef SIM_MAZE_LATTICE_FIT_H
#define SIM_MAZE_LATTICE_FIT_H

#include "sim/maze/maze.h"

/* Where the lattice lies in the picture, in pixels. */
struct lattice_fit {
    struct vec2 first_post; /* its middle */
    struct vec2 pitch;
};

/* False, with nothing to release, unless the walls of `picture` are evenly ruled. */
bool lattice_fit_find(const struct maze *picture, struct maze *lattice, struct lattice_fit *fit);

/* The cell that holds a pixel, or else the nearest. */
struct point lattice_fit_cell(const struct maze *lattice, const struct lattice_fit *fit,
                              struct point pixel);

#endif

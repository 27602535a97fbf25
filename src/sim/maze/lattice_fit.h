/* Finds the lattice that a picture is an enlargement of. That is drawn where the picture would be
 * too small for its walls to show. Routes are still found between pixels. */
#ifndef SIM_MAZE_LATTICE_FIT_H
#define SIM_MAZE_LATTICE_FIT_H

#include "sim/maze/maze.h"

/* Where the lattice lies in the picture, in pixels. */
struct lattice_fit {
    struct vec2 first_post; /* its middle */
    struct vec2 pitch;
};

/* Makes a new maze, `lattice`. False, with nothing to release, unless the walls of `picture` lie on
 * evenly spaced lines. */
bool lattice_fit_find(const struct maze *picture, struct maze *lattice, struct lattice_fit *fit);

/* The cell that holds a pixel, or else the nearest. */
struct point lattice_fit_cell(const struct maze *lattice, const struct lattice_fit *fit,
                              struct point pixel);

#endif

/* What a maze is like as a whole, for choosing how to draw it. */
#ifndef SIM_MAZE_TEXTURE_H
#define SIM_MAZE_TEXTURE_H

#include "sim/maze/grid.h"

/* Whether it is laid out as a lattice is, with every post solid and at most a tenth of the cells
 * filled, so that its walls can be drawn as thin lines. */
bool texture_is_lattice(const struct grid *grid);

/* Whether it is all narrow passages. Zoomed out, every part of such a maze has the same share of
 * wall, so shading by that share would show nothing. */
bool texture_is_narrow(const struct grid *grid);

#endif

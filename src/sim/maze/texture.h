/* What a maze is like as a whole, for choosing how to show it. */
#ifndef SIM_MAZE_TEXTURE_H
#define SIM_MAZE_TEXTURE_H

#include "sim/maze/grid.h"

/* Whether it is laid out as a lattice is, with every post solid and few cells filled, so that thin
 * lines can stand for its walls. */
bool texture_is_lattice(const struct grid *grid);

/* Whether it is all narrow passages, so that from afar every part has the same share of wall. */
bool texture_is_narrow(const struct grid *grid);

#endif

/* Random mazes. */
#ifndef SIM_MAZE_GENERATE_H
#define SIM_MAZE_GENERATE_H

#include "sim/maze/maze.h"

/* A lattice with a gap above its top left cell and another below its bottom right one. Exactly one
 * route joins any two cells, unless `loops` is set: then about half the dead ends are opened.
 * People share seeds, so a seed must give the same maze in every release. */
struct maze maze_generate(int width, int height, uint64_t seed, bool loops);

#endif

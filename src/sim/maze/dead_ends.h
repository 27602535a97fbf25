/* Prunes dead ends that are one cell wide, until none is left. A shortest path enters a dead end
 * only if it starts or finishes there, and from inside there is one way out, so only what remains
 * needs searching. Of a maze without loops, one cell remains. */
#ifndef SIM_MAZE_DEAD_ENDS_H
#define SIM_MAZE_DEAD_ENDS_H

#include "sim/maze/grid.h"
#include "sim/maze/grid_path.h"

struct dead_ends {
    struct grid core;  /* the free cells that remain */
    uint64_t *way_out; /* for each cell that was cut, a heading in two bits */
};

struct dead_ends dead_ends_prune(const struct grid *grid);
void dead_ends_free(struct dead_ends *dead_ends);

/* Adds the cells from `from`, a free cell of the unpruned grid, to the first cell of the core, both
 * included. */
void dead_ends_walk_out(const struct dead_ends *dead_ends, struct point from,
                        struct grid_path *path);

#endif

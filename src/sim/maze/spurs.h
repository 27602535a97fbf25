/* Dead ends one cell wide, cut back until none is left. No shortest path enters a spur unless it
 * ends there, and from inside there is one way out, so only the rest needs searching. A maze
 * without loops is all spurs but for one cell. */
#ifndef SIM_MAZE_SPURS_H
#define SIM_MAZE_SPURS_H

#include "sim/maze/search.h"

struct spurs {
    struct grid core;  /* the free cells that remain */
    uint64_t *way_out; /* for each cell that was cut, a heading in two bits */
};

struct spurs spurs_cut(const struct grid *grid);
void spurs_free(struct spurs *spurs);

/* Adds the cells from `from`, which was free, to the first cell of the core, both included. */
void spurs_climb(const struct spurs *spurs, struct point from, struct grid_path *path);

#endif

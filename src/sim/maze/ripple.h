/* A breadth-first flood by 4 moves, one ring of equally distant cells at a time. It keeps only
 * the current ring, and remembers where it has been by turning those cells to wall. */
#ifndef SIM_MAZE_RIPPLE_H
#define SIM_MAZE_RIPPLE_H

#include "sim/maze/grid.h"

/* Zero it before its first use. */
struct ripple {
    uint32_t *ring, *spare; /* cell numbers */
    size_t count, capacity;
};

/* Makes `source`, a free cell of `dry`, the first ring. */
void ripple_start(struct ripple *ripple, struct grid *dry, uint32_t source);

/* Moves on to the next ring. False, keeping the last ring, when there is none. */
bool ripple_spread(struct ripple *ripple, struct grid *dry);

void ripple_free(struct ripple *ripple);

#endif

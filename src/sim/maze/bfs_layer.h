/* A breadth-first flood by 4 moves, one ring of equally distant cells at a time. It keeps only
 * the current ring, and remembers where it has been by turning those cells to wall. */
#ifndef SIM_MAZE_BFS_LAYER_H
#define SIM_MAZE_BFS_LAYER_H

#include "sim/maze/grid.h"

/* Zero it before its first use. */
struct bfs_layer {
    uint32_t *cells, *next_cells; /* cell numbers */
    size_t count, capacity;
};

/* Makes `source`, a free cell of `unvisited`, the first ring. */
void bfs_layer_start(struct bfs_layer *layer, struct grid *unvisited, uint32_t source);

/* Moves on to the next ring. False, keeping the last ring, when there is none. */
bool bfs_layer_advance(struct bfs_layer *layer, struct grid *unvisited);

void bfs_layer_free(struct bfs_layer *layer);

#endif

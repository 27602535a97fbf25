/* Breadth-first search by 4 moves, one layer of equally distant cells at a time. Only the current
 * layer is stored. The caller's grid of unvisited cells records the rest: a cell is cleared there
 * when it is reached. */
#ifndef SIM_MAZE_BFS_LAYER_H
#define SIM_MAZE_BFS_LAYER_H

#include "sim/maze/grid.h"

/* Zero it before its first use. */
struct bfs_layer {
    uint32_t *cells, *next_cells; /* as grid_index() numbers them */
    size_t count, capacity;
};

/* Makes `source`, a free cell of `unvisited`, the first layer. */
void bfs_layer_start(struct bfs_layer *layer, struct grid *unvisited, uint32_t source);

/* Moves on to the next layer. Returns false, and keeps the last layer, if there is none. */
bool bfs_layer_advance(struct bfs_layer *layer, struct grid *unvisited);

void bfs_layer_free(struct bfs_layer *layer);

#endif

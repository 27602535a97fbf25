/* Grids for the tests and the benchmark of the searches. */
#ifndef SEARCH_GRIDS_H
#define SEARCH_GRIDS_H

#include "base/rng.h"
#include "sim/maze/grid.h"

/* Rows of equal length, each ended by a newline, in which `#` is wall. */
struct grid grids_from_text(const char *text);

/* Each cell is a wall with the same chance. */
struct grid grids_scattered(struct rng *rng, int width, int height, int wall_percent);

/* Open ground with `count` solid rectangles on it. */
struct grid grids_with_blocks(struct rng *rng, int width, int height, int count);

/* A generated maze of `side` cells each way, its squares enlarged `scale` times. */
struct grid grids_maze(struct rng *rng, int side, int scale, bool loops);

struct point grids_any_cell(struct rng *rng, const struct grid *grid);

/* Some cell of the grid is free. */
struct point grids_free_cell(struct rng *rng, const struct grid *grid);

#endif

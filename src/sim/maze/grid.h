/* A rectangle of cells, each free or wall, at one bit a cell. It also serves as a set of cells. */
#ifndef SIM_MAZE_GRID_H
#define SIM_MAZE_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/vec2.h"
#include "sim/maze/cell_box.h"

enum { GRID_MAX_SIDE = 16384 };

/* A set bit is a free cell. Every row ends with at least one wall bit, and rows of wall lie above
 * and below, so a search may look at the neighbours of any cell without checking bounds. */
struct grid {
    int width, height;
    size_t stride; /* words from one row to the next */
    uint64_t *words;
};

/* All wall. Each side is from 1 to GRID_MAX_SIDE; a lattice may have twice that and one more. */
struct grid grid_new(int width, int height);

struct grid grid_copy(const struct grid *grid);

/* A quarter turn to the left: what ran down a column runs along a row. Cell (x, y) goes to
 * (y, width - 1 - x). */
struct grid grid_rotated(const struct grid *grid);

/* Leaves a zeroed grid, which may be released again. */
void grid_free(struct grid *grid);

/* How many cells are free in columns [x0, x1) of rows [y0, y1), clipped to the grid. */
size_t grid_count_free(const struct grid *grid, int x0, int y0, int x1, int y1);

/* The same for a box. */
static inline size_t grid_count_in(const struct grid *grid, struct cell_box box)
{
    return grid_count_free(grid, box.low.x, box.low.y, box.high.x + 1, box.high.y + 1);
}

/* How many cells are free in all. */
size_t grid_count(const struct grid *grid);

/* The same, but in a lattice (see maze.h) it counts only the squares that are cells: those whose
 * column and row are both odd. */
size_t grid_count_cells(const struct grid *grid, bool is_lattice);

/* The length of `words`, padding included. */
static inline size_t grid_word_count(const struct grid *grid)
{
    return ((size_t)grid->height + 4) * grid->stride;
}

/* Cell x of the row is bit x % 64 of word x / 64. Whoever writes whole words must leave the bits
 * from `width` on clear. */
static inline uint64_t *grid_row(const struct grid *grid, int y)
{
    return grid->words + (size_t)(y + 2) * grid->stride;
}

/* A cell's index is the position of its bit in `words`. The pitch is the difference of index from
 * one row to the next. */
static inline uint32_t grid_pitch(const struct grid *grid)
{
    return (uint32_t)grid->stride * 64;
}

static inline uint32_t grid_index(const struct grid *grid, struct point point)
{
    return (uint32_t)(point.y + 2) * grid_pitch(grid) + (uint32_t)point.x;
}

static inline struct point grid_point(const struct grid *grid, uint32_t cell)
{
    return (struct point){(int)(cell % grid_pitch(grid)), (int)(cell / grid_pitch(grid)) - 2};
}

static inline bool grid_contains(const struct grid *grid, int x, int y)
{
    return x >= 0 && x < grid->width && y >= 0 && y < grid->height;
}

/* Everything outside the grid is wall. */
static inline bool grid_is_free(const struct grid *grid, int x, int y)
{
    return grid_contains(grid, x, y) && (grid_row(grid, y)[x >> 6] >> (x & 63) & 1);
}

/* Whether `count` equal steps from a free cell stay on free cells, and cut no corner. */
static inline bool grid_can_step(const struct grid *grid, struct point from, struct point step,
                                 int count)
{
    for (; count > 0; count--) {
        const struct point to = {from.x + step.x, from.y + step.y};
        if (!grid_is_free(grid, to.x, to.y) ||
            (step.x != 0 && step.y != 0 &&
             !(grid_is_free(grid, to.x, from.y) && grid_is_free(grid, from.x, to.y))))
            return false;
        from = to;
    }
    return true;
}

/* The cell lies within the grid. */
static inline void grid_set(struct grid *grid, int x, int y, bool is_free)
{
    uint64_t *word = &grid_row(grid, y)[x >> 6];
    *word = (*word & ~(UINT64_C(1) << (x & 63))) | (uint64_t)is_free << (x & 63);
}

#endif

/* A path through a grid, cell by cell. */
#ifndef SIM_MAZE_GRID_PATH_H
#define SIM_MAZE_GRID_PATH_H

#include <stddef.h>

#include "base/memory.h"
#include "base/vec2.h"

/* Zero it before its first use. Searches then reuse its memory until grid_path_free(). */
struct grid_path {
    struct point *cells; /* every cell from the start to the goal; none if there is no way */
    size_t count, capacity;
    double length;
};

static inline void grid_path_add(struct grid_path *path, struct point cell)
{
    if (path->count == path->capacity)
        path->cells = memory_reserve(path->cells, &path->capacity, path->count + 1, sizeof cell);
    path->cells[path->count++] = cell;
}

/* Adds the cells of a straight or diagonal line from the path's last cell to `end`. */
void grid_path_extend(struct grid_path *path, struct point end);

void grid_path_reverse(struct grid_path *path);

void grid_path_free(struct grid_path *path);

#endif

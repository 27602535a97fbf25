/* Single steps through a maze, from cell to cell. */
#ifndef SIM_MAZE_STEPS_H
#define SIM_MAZE_STEPS_H

#include "sim/maze/maze.h"

/* Whether a cell is free, and so is the way from it to a neighbour. */
static inline bool maze_can_step(const struct maze *maze, struct point cell, struct point step)
{
    return maze_is_free(maze, cell) &&
           grid_can_step(&maze->grid, maze_square(maze, cell), step, 1 + maze->is_lattice);
}

static inline bool cell_list_has(const struct cell_list *list, struct point cell)
{
    for (size_t i = 0; i < list->count; i++)
        if (point_same(list->cells[i], cell))
            return true;
    return false;
}

#endif

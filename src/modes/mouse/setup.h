/* The mazes that a mouse is to run in. */
#ifndef MODES_MOUSE_SETUP_H
#define MODES_MOUSE_SETUP_H

#include "sim/maze/maze.h"

struct mouse_task {
    char *name;
    struct maze maze; /* as mouse_lattice_of() gives it */
    struct point start;
    struct cell_list goals;
    double shortest; /* in cells, without diagonals; NaN if there is no way */
};

struct mouse_setup {
    struct mouse_task *tasks;
    size_t count;
    bool is_many;   /* they came from a folder or several operands, even if only one is left */
    char **skipped; /* why each of the other inputs is no task */
    size_t skipped_count;
};

#endif

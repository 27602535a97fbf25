/* Reads somebody's route through a maze: its cells as x,y, or its steps as letters or words. */
#ifndef FORMATS_MAZE_ROUTE_FILE_H
#define FORMATS_MAZE_ROUTE_FILE_H

#include "base/error.h"
#include "base/input.h"
#include "sim/maze/maze.h"

struct maze_route_file {
    char *name;
    bool has_steps;         /* the cells are then counted from the start, which comes first */
    struct cell_list cells; /* at least one */
    int *lines;             /* on which each was written */
    size_t line_capacity;
};

/* With `has_diagonals`, NE on its own is one step and not two. Free the file even on failure. */
bool maze_route_file_read(struct maze_route_file *file, const struct input *input,
                          bool has_diagonals, struct error *err);
void maze_route_file_free(struct maze_route_file *file);

#endif

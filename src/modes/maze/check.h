/* --check: tests the user's route against the maze, and describes its first fault. */
#ifndef MODES_MAZE_CHECK_H
#define MODES_MAZE_CHECK_H

#include "engine/options.h"
#include "formats/maze_reading.h"
#include "formats/maze_route_file.h"
#include "sim/maze/legality.h"

struct maze_check {
    struct legality legality;
    struct point fault_cell; /* where an illegal step leads */
    struct point mark;       /* where to draw the fault: the nearest cell of the maze */
    int fault_line;
    char fault[400]; /* a sentence without its full stop, or empty for a sound route */
};

bool maze_check_load(struct maze_route_file *file, const char *path, enum search_moves moves,
                     struct error *err);

/* Puts the legal part of the file's route into `route`. */
struct maze_check maze_check_route(const struct maze_route_file *file, const struct maze *maze,
                                   const struct maze_ends *ends, enum search_moves moves,
                                   struct grid_path *route);

/* Whether one of its steps, or its first cell, is against the rules. */
static inline bool maze_check_is_illegal(const struct maze_check *check)
{
    return check->legality.fault != LEGALITY_OK && check->legality.fault != LEGALITY_WRONG_END;
}

#endif

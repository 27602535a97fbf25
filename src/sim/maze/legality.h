/* Checks a route that somebody else has found against the rules of a maze. */
#ifndef SIM_MAZE_LEGALITY_H
#define SIM_MAZE_LEGALITY_H

#include "sim/maze/maze.h"

enum legality_fault {
    LEGALITY_OK,
    LEGALITY_WRONG_START,
    LEGALITY_OUTSIDE,     /* a step leaves the maze */
    LEGALITY_JUMP,        /* to a cell that is no neighbour */
    LEGALITY_DIAGONAL,    /* where there are only 4 moves */
    LEGALITY_WALL,        /* into a wall, or through one */
    LEGALITY_CUTS_CORNER, /* diagonally past a wall */
    LEGALITY_WRONG_END    /* every step is legal, but the last is not at a goal */
};

struct legality {
    enum legality_fault fault;
    size_t legal_count; /* cells before the fault; step N leads to the cell of index N */
    double length;      /* of the route through those cells */
};

/* `route` has at least one cell. A cell that repeats the one before it is a step of length 0. */
struct legality legality_check(const struct maze *maze, enum search_moves moves, struct point start,
                               const struct cell_list *goals, const struct cell_list *route);

#endif

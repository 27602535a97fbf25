/* Judges a route that somebody else has found. */
#ifndef SIM_MAZE_JUDGE_H
#define SIM_MAZE_JUDGE_H

#include "sim/maze/maze.h"

enum route_fault {
    ROUTE_SOUND,
    ROUTE_WRONG_START,
    ROUTE_OUTSIDE,     /* a step leaves the maze */
    ROUTE_JUMP,        /* to a cell that is no neighbour */
    ROUTE_DIAGONAL,    /* where there are only 4 moves */
    ROUTE_WALL,        /* into a wall, or through one */
    ROUTE_CUTS_CORNER, /* diagonally past a wall */
    ROUTE_WRONG_END    /* every step is legal, but the last is not at a goal */
};

struct route_verdict {
    enum route_fault fault;
    size_t legal_count; /* of cells before the fault; step N leads to the cell of index N */
    double length;      /* of those */
};

/* There is at least one cell. One that repeats the cell before it is a step of length 0. */
struct route_verdict route_judge(const struct maze *maze, enum search_moves moves,
                                 struct point start, const struct cell_list *goals,
                                 const struct cell_list *route);

#endif

/* What the caller of a search chooses: the moves, the method, and who is told of its progress. */
#ifndef SIM_MAZE_SEARCH_METHOD_H
#define SIM_MAZE_SEARCH_METHOD_H

#include <stdbool.h>

#include "base/vec2.h"

/* A diagonal move costs sqrt(2), and needs both cells beside it to be free. */
enum search_moves { SEARCH_4_MOVES = 4, SEARCH_8_MOVES = 8 };

/* Where there are several shortest paths, methods may differ in which they find. */
enum search_method {
    SEARCH_FAST,     /* shortest, by whatever is quickest */
    SEARCH_ASTAR,    /* shortest */
    SEARCH_DIJKSTRA, /* shortest */
    SEARCH_BFS,      /* fewest moves */
    SEARCH_DFS,
    SEARCH_GREEDY,
    SEARCH_WALL /* the whole walk along the left wall, which may miss a goal that can be reached */
};

static inline bool search_finds_shortest(enum search_method method, enum search_moves moves)
{
    return method <= SEARCH_DIJKSTRA || (method == SEARCH_BFS && moves == SEARCH_4_MOVES);
}

/* Told of a cell that the search has reached, and of the cell that it came from in a straight or
 * diagonal line, which need not be a neighbour. The start comes from itself. */
struct search_observer {
    void (*visit)(void *context, struct point from, struct point cell);
    void *context;
};

#endif

/* Paths on a grid. docs/search.md describes the methods. */
#ifndef SIM_MAZE_SEARCH_H
#define SIM_MAZE_SEARCH_H

#include "sim/maze/grid.h"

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

/* Zero it before its first use. Searches then reuse its memory until grid_path_free(). */
struct grid_path {
    struct point *cells; /* every cell from the start to the goal; none if there is no way */
    size_t count, capacity;
    double length;
};

/* Told of a cell that the search has reached, and of the cell that it came from in a straight or
 * diagonal line, which need not be a neighbour. The start comes from itself. */
struct search_observer {
    void (*visit)(void *context, struct point from, struct point cell);
    void *context;
};

struct searcher;

/* Answers any number of queries on `grid`, whose cells must outlive it and stay as they are. */
struct searcher *searcher_new(const struct grid *grid, enum search_moves moves,
                              enum search_method method);
void searcher_free(struct searcher *searcher);

/* Reports the visits of later searches in order, for an animation. Null ends that. */
void searcher_observe(struct searcher *searcher, const struct search_observer *observer);

/* Has later searches put in `*visited` how many places they expand, each counted once. Null ends
 * that. There is no observer meanwhile. */
void searcher_count(struct searcher *searcher, size_t *visited);

/* Says that only the squares of odd column and row are places to stop, as in a lattice. The paths
 * still have every square. */
void searcher_use_lattice(struct searcher *searcher);

/* Finds a path to a goal, the nearest if the method can tell. False if it finds none; a start or a
 * goal in a wall or off the grid is joined to nothing. */
bool searcher_find(struct searcher *searcher, struct point start, const struct point *goals,
                   size_t goal_count, struct grid_path *path);

void grid_path_free(struct grid_path *path);

/* A new grid, in which only what `start` can reach is free. That is the same for 4 and 8 moves. */
struct grid search_reachable(const struct grid *grid, struct point start);

/* Two cells of the largest region, far apart by the way between them, in reading order. False if
 * no cell is free. */
bool search_far_apart(const struct grid *grid, struct point *start, struct point *goal);

#endif

/* Shortest paths on a grid. docs/search.md describes the methods. */
#ifndef SIM_MAZE_SEARCH_H
#define SIM_MAZE_SEARCH_H

#include "sim/maze/grid.h"

/* A diagonal move costs sqrt(2), and needs both cells beside it to be free. */
enum search_moves { SEARCH_4_MOVES = 4, SEARCH_8_MOVES = 8 };

/* Both find a shortest path. Where there are several they may differ in which. */
enum search_method { SEARCH_FAST, SEARCH_ASTAR };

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

/* Finds a shortest path to the nearest of the goals. False if there is none; a start or a goal in
 * a wall or off the grid is joined to nothing. */
bool searcher_find(struct searcher *searcher, struct point start, const struct point *goals,
                   size_t goal_count, struct grid_path *path);

void grid_path_free(struct grid_path *path);

/* A new grid, in which only what `start` can reach is free. That is the same for 4 and 8 moves. */
struct grid search_reachable(const struct grid *grid, struct point start);

/* Two cells of the largest region, far apart by the way between them, in reading order. False if
 * no cell is free. */
bool search_far_apart(const struct grid *grid, struct point *start, struct point *goal);

#endif

/* Paths on a grid. docs/search.md describes the methods. */
#ifndef SIM_MAZE_SEARCH_H
#define SIM_MAZE_SEARCH_H

#include "sim/maze/grid.h"
#include "sim/maze/grid_path.h"
#include "sim/maze/search_method.h"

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

#endif

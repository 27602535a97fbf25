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

/* Reports the visits of later searches in order, for an animation. Null stops the reports. */
void searcher_observe(struct searcher *searcher, const struct search_observer *observer);

/* Makes later searches store in `*visited` how many cells they expand, each counted once. Null
 * stops the counting. An observer must not be set meanwhile. */
void searcher_count(struct searcher *searcher, size_t *visited);

/* Says that the grid is a lattice, whose cells are the squares of odd column and row. Paths still
 * list every square. */
void searcher_use_lattice(struct searcher *searcher);

/* Finds a path to a goal: the nearest, if the method finds shortest paths. False if it finds none,
 * as when the start or every goal is in a wall or off the grid. */
bool searcher_find(struct searcher *searcher, struct point start, const struct point *goals,
                   size_t goal_count, struct grid_path *path);

#endif

/* A shape is a convex part of a grid, as an interval of columns for each of its rows. Whoever asks
 * for a new one frees it. */
#ifndef SIM_MAZE_SHAPE_H
#define SIM_MAZE_SHAPE_H

#include "sim/maze/maze.h"

struct interval *shape_new_rectangle(const struct grid *grid, struct interval columns,
                                     struct interval rows);

/* The least rectangle that holds every wall. */
struct interval *shape_new_box(const struct grid *grid);

/* The convex hull of the walls, of which there are some, all in `rows`. */
struct interval *shape_new_hull(const struct grid *grid, struct interval rows);

/* Takes the squares on its edge off a shape. */
void shape_shave(struct interval *shape, int height);

/* The squares on the edge of a shape, clockwise. */
struct cell_list shape_trace_edge(const struct grid *grid, const struct interval *shape);

void shape_set_outside(struct grid *grid, const struct interval *shape, bool is_free);

/* From the first column or row that has a wall at least `least` long, to the last. */
struct interval shape_lines_with_walls(const struct grid *grid, bool columns, int least);

int shape_longest_wall(const struct grid *grid, bool in_column, int at);

#endif

/* Binary morphology: operations on a grid as a set of cells, 64 cells at a time. A free cell is a
 * member. Grids that are used together must have the same size. */
#ifndef SIM_MAZE_MORPHOLOGY_H
#define SIM_MAZE_MORPHOLOGY_H

#include "sim/maze/grid.h"

struct cell_box grid_box(const struct grid *grid);

/* The smallest box that holds every member. If there are none, its `high` is -1,-1. */
struct cell_box grid_bounds(const struct grid *grid);

/* The first member, or with `is_member` false the first other cell, at or after column `x`; or
 * the width if there is none. */
int grid_next_in_row(const struct grid *grid, int x, int y, bool is_member);

/* The box is clipped to the grid. */
void grid_fill_box(struct grid *grid, struct cell_box box, bool is_member);

void grid_invert(struct grid *grid);
void grid_unite(struct grid *grid, const struct grid *other);
void grid_intersect(struct grid *grid, const struct grid *other);
void grid_subtract(struct grid *grid, const struct grid *other);

/* Each of these returns a new grid. The box to crop to may reach beyond the grid. */
struct grid grid_inverted(const struct grid *grid);
struct grid grid_cropped(const struct grid *grid, struct cell_box box);
struct grid grid_convex_hull(const struct grid *grid);

/* The members that have a neighbour which is not a member, or that lie on the grid's edge. */
struct grid grid_boundary(const struct grid *grid);

/* A new grid of `width` by `height`, in which each cell has become `factor` cells a side. */
struct grid grid_enlarged(const struct grid *grid, int factor, int width, int height);

/* Dilation adds every cell within `radius` of a member. Erosion removes every member within
 * `radius` of a cell that is not one. An octagon stands for the circle. */
void grid_dilate(struct grid *grid, int radius);
void grid_erode(struct grid *grid, int radius);

/* A morphological opening: keeps only the members that lie in a square of `side` cells which is all
 * members. So it removes whatever is thinner than that. */
void grid_open_by_square(struct grid *grid, int side);

/* The member nearest to a point, if one is within `reach` of it. Of equals, the first in reading
 * order. */
bool grid_nearest(const struct grid *grid, struct vec2 point, double reach, struct point *nearest);

#endif

/* The outer wall of a maze of cells: where it runs, and the gaps in it. */
#ifndef SIM_MAZE_OUTLINE_H
#define SIM_MAZE_OUTLINE_H

#include "sim/maze/maze.h"
#include "sim/maze/morphology.h"

/* If less than this share of an outline is wall, the maze has no outer wall. */
#define OUTLINE_WALLED_SHARE 0.6

struct outline_gaps {
    size_t count;
    struct point cells[2]; /* the middles of the first two, in reading order */
    double wall_share;     /* of the outline's length */
};

/* The gaps along the edge of the maze, inside any margin. */
struct outline_gaps outline_find_gaps(const struct maze *maze);

/* The smallest box that holds every wall. If there is none, its `high` is -1,-1. */
struct cell_box outline_box(const struct grid *grid);

/* Turns what lies outside a box into margin. */
void outline_keep_box(struct maze *maze, struct cell_box box);

/* For marks of the ends that are written just outside an outer wall, beside a gap in it. Turns the
 * outside into margin, so that no route goes round, but leaves a straight way in from each mark.
 * Does nothing for any other maze. */
void outline_close_margin(struct maze *maze, const struct cell_list *marks);

#endif

/* The outer wall of a maze of cells: where it runs, and the gaps in it. */
#ifndef SIM_MAZE_OUTLINE_H
#define SIM_MAZE_OUTLINE_H

#include "sim/maze/maze.h"
#include "sim/maze/morphology.h"

/* An outline that is less wall than this is not an outer wall. */
#define OUTLINE_WALLED_SHARE 0.6

struct outline_gaps {
    size_t count;
    struct point cells[2]; /* the middles of the first two, in reading order */
    double wall_share;     /* of the way round */
};

/* Round the edge of all that is not margin. */
struct outline_gaps outline_find_gaps(const struct maze *maze);

/* The least box that holds every wall. It is inside out if there is none. */
struct cell_box outline_box(const struct grid *grid);

/* Turns what lies outside a box into margin. */
void outline_keep_box(struct maze *maze, struct cell_box box);

/* If a rectangle of wall has some of the `marks` just outside it, turns the rest of the outside
 * into margin, leaving a straight way in from each. */
void outline_close_margin(struct maze *maze, const struct cell_list *marks);

#endif

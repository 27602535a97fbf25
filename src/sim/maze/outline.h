/* The outer wall of a maze: where it runs, and the gaps in it. */
#ifndef SIM_MAZE_OUTLINE_H
#define SIM_MAZE_OUTLINE_H

#include "sim/maze/maze.h"

/* An outline that is less wall than this is not an outer wall. */
#define OUTLINE_WALLED_SHARE 0.6

struct gaps {
    size_t count;
    struct point cells[2]; /* the middles of the first two, in reading order */
    double wall_share;     /* of the way round */
};

struct gaps outline_find_gaps(const struct maze *maze);

/* The gaps along the edge of a shape, in squares. */
struct gaps outline_gaps_round(const struct maze *maze, const struct interval *shape);

/* If a rectangle of wall has some of the `leads` just outside it, turns the rest of the outside
 * into margin, leaving a straight way in from each. */
void outline_close_margin(struct maze *maze, const struct cell_list *leads);

#endif

/* How wide the corridors and the walls of a picture are. */
#ifndef FORMATS_MAZE_PICTURE_WIDTHS_H
#define FORMATS_MAZE_PICTURE_WIDTHS_H

#include "sim/maze/maze.h"
#include "sim/maze/morphology.h"

/* In pixels. */
struct widths {
    double corridor, wall; /* medians, at least 1 */
    double evenness;       /* the share of the floor that is about as wide as `corridor` */
};

/* An opening up to so wide may be a fault in a wall. A wider one may be a door between rooms. */
static inline double widths_widest_crack(struct widths widths)
{
    return fmin(0.2 * widths.corridor, fmax(widths.wall, 4.0));
}

/* Of what lies in the box, and in `within` unless that is null. A sample of the pixels is used. */
struct widths widths_measure(const struct grid *walls, struct cell_box box,
                             const struct grid *within);

struct widths widths_of_maze(const struct maze *maze);

#endif

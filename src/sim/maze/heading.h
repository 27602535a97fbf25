/* The directions of a step on a grid. Y runs down, so south is +y. */
#ifndef SIM_MAZE_HEADING_H
#define SIM_MAZE_HEADING_H

#include "base/vec2.h"

/* Each is a quarter turn to the right of the one before. */
enum heading { HEADING_EAST, HEADING_SOUTH, HEADING_WEST, HEADING_NORTH, HEADING_COUNT };

static inline enum heading heading_turned(enum heading heading, unsigned right_turns)
{
    return (enum heading)(((unsigned)heading + right_turns) % HEADING_COUNT);
}

/* The step to one of a cell's eight neighbours. The first four are those of enum heading, and the
 * rest are diagonal: step 4 + i lies between headings i and i + 1. */
static inline struct point neighbour_step(int index)
{
    static const struct point steps[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                         {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    return steps[index];
}

static inline struct point point_moved(struct point from, enum heading heading, int distance)
{
    const struct point step = neighbour_step((int)heading);
    return (struct point){from.x + step.x * distance, from.y + step.y * distance};
}

#endif

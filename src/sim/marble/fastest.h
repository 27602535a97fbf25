/* The pushes that bring one ball to a goal in the least time. */
#ifndef SIM_MARBLE_FASTEST_H
#define SIM_MARBLE_FASTEST_H

#include "sim/marble/drive.h"
#include "sim/marble/path.h"

/*
 * Returns the best of a few local optima among the runs that never leave the ground. If none
 * arrives, it returns the one that comes nearest, which has no pieces if no route joins the ends.
 * The goal must be above water. `hint` is a path for the first guess, or null for the cheapest
 * route.
 */
struct marble_drive marble_fastest(const struct marble *first, const struct marble_task *task,
                                   const struct marble_path *hint);

#endif

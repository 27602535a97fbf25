/* The pushes that bring one ball to a goal in the least time. */
#ifndef SIM_MARBLE_FASTEST_H
#define SIM_MARBLE_FASTEST_H

#include "sim/marble/drive.h"
#include "sim/marble/way.h"

/*
 * The best of a few local optima among the runs that keep rolling. If none arrives, it is the one
 * that comes nearest; it has no strokes if no route joins the ends. The goal is on dry ground.
 * `hint` is a way to start from instead of the cheapest route, or null.
 */
struct marble_drive marble_fastest(const struct marble *first, const struct marble_aim *aim,
                                   const struct marble_way *hint);

#endif

/* The result of the study: a route between two cells, or the region that the start can reach. */
#ifndef MODES_ROUTE_RESULT_H
#define MODES_ROUTE_RESULT_H

#include "engine/study.h"
#include "modes/ground/relief.h"
#include "modes/route/setup.h"
#include "sim/route/region.h"
#include "sim/route/route.h"

struct route_result {
    const struct route_setup *setup;
    const struct heightmap *map;
    struct route_moves moves;
    double max_slope, resistance;
    enum relief_kind relief; /* of a view's first page */

    struct point start, goal;
    bool start_is_chosen, goal_is_chosen; /* by the program */
    struct route route;
    struct route_launch launch;  /* if there is a route */
    struct route_region reached; /* if there is none */
};

/* These are the functions of the study. A subject is a `struct route_setup`. */
void *route_solve(void *subject, const struct options *options, struct error *err);
void route_discard(void *solved);
bool route_is_unsolved(const void *solved);

#endif

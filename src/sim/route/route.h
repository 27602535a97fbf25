/* The cheapest route across a height map, and the speed that a ball needs to roll along it. */
#ifndef SIM_ROUTE_ROUTE_H
#define SIM_ROUTE_ROUTE_H

#include "sim/route/moves.h"

/* Lengths are in metres, and sums run from the start. */
struct route_point {
    struct point cell;
    double height;
    double run;    /* horizontal */
    double length; /* over the ground */
    double cost;
};

struct route {
    struct route_point *points; /* every cell, both ends included; none if there is no route */
    size_t count;
    double climb; /* the sum of all the ascents */
};

/* Both ends must have data. False, with an empty route, if no route joins them. */
bool route_plan(struct route *route, const struct route_moves *moves, struct point start,
                struct point goal);
void route_free(struct route *route);

/* What a solid ball needs in order to follow a route without a push on the way. */
struct route_launch {
    double speed; /* m/s, rolling */
    double head;  /* its kinetic energy, as the height that would lift it */
};

/* The route must not be empty. `resistance` is the coefficient of rolling resistance. */
struct route_launch route_launch(const struct route *route, double gravity, double resistance);

#endif

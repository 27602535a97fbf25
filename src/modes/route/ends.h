/* The ends of a route, as the options give them: cells, or coordinates of the map. */
#ifndef MODES_ROUTE_ENDS_H
#define MODES_ROUTE_ENDS_H

#include "modes/route/setup.h"

/* The choices of --coordinates. */
enum route_coordinates { ROUTE_BY_AUTO, ROUTE_BY_CELL, ROUTE_BY_MAP };

/* Sets each end that the options give. Fails if one is off the map or has no data. */
bool route_ends_read(const struct route_setup *setup, const struct options *options,
                     struct point *start, struct point *goal, struct error *err);

/* Gives the options both ends, as if the user had. */
void route_ends_set(struct options *options, struct point start, struct point goal);

#endif

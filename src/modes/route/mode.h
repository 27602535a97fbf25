/* cellcade route: the cheapest way to roll across a height map, seen from above. */
#ifndef MODES_ROUTE_MODE_H
#define MODES_ROUTE_MODE_H

#include "engine/mode.h"

extern const struct mode route_mode;

#endif

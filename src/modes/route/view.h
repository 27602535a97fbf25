/* The picture of a struct route_result: the map with its route, and the height along that. */
#ifndef MODES_ROUTE_VIEW_H
#define MODES_ROUTE_VIEW_H

#include "engine/study.h"

/* Bits of a view's layers. */
enum { ROUTE_HIDES_PROFILE = 1, ROUTE_MOVES_START = 2 };

struct camera route_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                         struct rect area);

#endif

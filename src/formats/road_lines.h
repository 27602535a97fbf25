/* Reads the lines of a hoop's scenario that lay out a road, in order from its start. */
#ifndef FORMATS_ROAD_LINES_H
#define FORMATS_ROAD_LINES_H

#include "base/error.h"
#include "base/text.h"
#include "sim/hoop/road.h"

#define ROAD_KEYS "straight", "left", "right", "gate", "stone", "descent", "wind", "ice"

/* Adds to `road`, which is to be freed even if this fails, and clears the lines that it takes. */
bool road_take_lines(struct road *road, struct text *text, struct error *err);

#endif

/* A start and a goal for a map that names none. */
#ifndef SIM_MARBLE_ENDS_H
#define SIM_MARBLE_ENDS_H

#include "sim/marble/world.h"

/* The dry cell nearest to a quarter of the way from the bottom left corner, or NaN if none is. */
struct vec2 marble_usual_start(const struct heightmap *map, double water);

/*
 * The farthest place, within a hundred cells, that can be reached from `start` over dry ground
 * without crossing a slope above `steepest`.
 */
struct vec2 marble_far_goal(const struct heightmap *map, double water, struct vec2 start,
                            double steepest);

/* The mean rise over run within thirty cells of a place. */
double marble_usual_slope(const struct heightmap *map, struct vec2 place);

#endif

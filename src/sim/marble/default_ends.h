/* A start and a goal for a map that names none. */
#ifndef SIM_MARBLE_DEFAULT_ENDS_H
#define SIM_MARBLE_DEFAULT_ENDS_H

#include "sim/marble/world.h"

/*
 * The cell above water that is nearest to the point a quarter of the way across and up the map. NaN
 * if all of the map is under water.
 */
struct vec2 marble_default_start(const struct heightmap *map, double water);

/*
 * The farthest place, within a hundred cells, that can be reached from `start` without entering the
 * water or crossing a slope (rise over run) above `steepest`.
 */
struct vec2 marble_default_goal(const struct heightmap *map, double water, struct vec2 start,
                                double steepest);

/* The mean rise over run within thirty cells of a place. */
double marble_mean_slope(const struct heightmap *map, struct vec2 place);

#endif

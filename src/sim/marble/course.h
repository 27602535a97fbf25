/* Generates a course from a seed: uneven ground with ridges, hills and pits, a start and a goal. */
#ifndef SIM_MARBLE_COURSE_H
#define SIM_MARBLE_COURSE_H

#include <stdint.h>

#include "sim/ground/heightmap.h"

enum { COURSE_LEAST_SIDE = 16, COURSE_MOST_SIDE = 1024 };

#define COURSE_CELL 0.25 /* m */

struct marble_course {
    struct heightmap map;
    struct vec2 start, goal;
};

/*
 * A ridge blocks the straight line between the ends, and there is always a path round it that the
 * default push can climb. The size is in cells, and the caller frees the map. Recordings and the
 * built-in network depend on the exact heights.
 */
struct marble_course marble_course_new(int width, int height, uint64_t seed);

#endif

/* Line segments in the plane. */
#ifndef BASE_SEGMENT_H
#define BASE_SEGMENT_H

#include "base/maths.h"
#include "base/vec2.h"

/* From a point to the nearest point of the segment, whose ends may be the same. */
static inline double segment_distance(struct vec2 point, struct vec2 from, struct vec2 to)
{
    const struct vec2 way = vec2_sub(to, from);
    const double along = vec2_dot(vec2_sub(point, from), way) / fmax(vec2_dot(way, way), 1e-12);
    return vec2_distance(point, vec2_along(from, way, clamp(along, 0.0, 1.0)));
}

#endif

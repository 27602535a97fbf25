/* An orbit is a directed circle: the circle round a corner or a hole, and a direction of travel. */
#ifndef SIM_BOARD_ORBIT_H
#define SIM_BOARD_ORBIT_H

#include <stdbool.h>

#include "base/vec2.h"

/* Rounding can put a tangent this many radians beyond the end of an arc that it really meets. */
#define ORBIT_ANGLE_TOLERANCE 1e-7

/* The radius is negative for going from +y towards +x. */
struct orbit {
    struct vec2 centre;
    double radius;
};

/* Where a ball on the orbit is when it has that unit heading. */
static inline struct vec2 orbit_point(struct orbit orbit, struct vec2 heading)
{
    return vec2_along(orbit.centre, vec2_perp(heading), -orbit.radius);
}

/* The heading of the one line that leaves `from` and joins `to`. False if there is none. */
bool orbit_tangent(struct orbit from, struct orbit to, double tolerance, struct vec2 *heading);

/* 1 for travel from +x towards +y, and -1 for the other way. */
static inline double orbit_sense(struct orbit orbit)
{
    return orbit.radius < 0.0 ? -1.0 : 1.0;
}

/* How far a ball on the orbit turns between two headings, from -ORBIT_ANGLE_TOLERANCE to a full
 * turn. */
double orbit_turn(struct orbit orbit, struct vec2 from, struct vec2 to);

#endif

#include "sim/board/orbit.h"

#include "base/maths.h"

bool orbit_tangent(struct orbit from, struct orbit to, double tolerance, struct vec2 *heading)
{
    const struct vec2 between = vec2_sub(to.centre, from.centre);
    const double distance = vec2_length(between);
    const double offset = to.radius - from.radius;
    if (distance <= tolerance || distance < fabs(offset) - 2.0 * tolerance)
        return false;
    /* Circles that touch are joined by a line of no length, which a square root would blur. */
    const bool touches = distance < fabs(offset) + tolerance;
    const double sine = touches ? sign(offset) : offset / distance;
    const double cosine = touches ? 0.0 : sqrt(1.0 - sine * sine);
    *heading = vec2_scale(vec2_along(vec2_scale(between, cosine), vec2_perp(between), -sine),
                          1.0 / distance);
    return true;
}

double orbit_turn(struct orbit orbit, struct vec2 from, struct vec2 to)
{
    const double turn = orbit_sense(orbit) * vec2_turn(from, to);
    return turn < -ORBIT_ANGLE_TOLERANCE ? turn + 2.0 * M_PI : turn;
}

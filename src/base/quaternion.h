/* Rotations in space, as unit quaternions. */
#ifndef BASE_QUATERNION_H
#define BASE_QUATERNION_H

#include "base/vec3.h"

struct quaternion {
    double w;
    struct vec3 v;
};

/* The rate of change of `q` at an angular velocity that is given in fixed axes. */
static inline struct quaternion quaternion_rate(struct quaternion q, struct vec3 angular)
{
    const struct vec3 half = vec3_scale(angular, 0.5);
    return (struct quaternion){-vec3_dot(half, q.v), vec3_along(vec3_cross(half, q.v), half, q.w)};
}

static inline struct quaternion quaternion_along(struct quaternion q, struct quaternion rate,
                                                 double factor)
{
    return (struct quaternion){q.w + factor * rate.w, vec3_along(q.v, rate.v, factor)};
}

static inline struct quaternion quaternion_unit(struct quaternion q)
{
    const double factor = 1.0 / sqrt(q.w * q.w + vec3_dot(q.v, q.v));
    return (struct quaternion){q.w * factor, vec3_scale(q.v, factor)};
}

static inline struct vec3 quaternion_rotate(struct quaternion q, struct vec3 a)
{
    return vec3_along(a, vec3_cross(q.v, vec3_along(vec3_cross(q.v, a), a, q.w)), 2.0);
}

#endif

/* Points and vectors in space. */
#ifndef BASE_VEC3_H
#define BASE_VEC3_H

#include "base/vec2.h"

struct vec3 {
    double x, y, z;
};

static inline struct vec3 vec3(double x, double y, double z)
{
    return (struct vec3){x, y, z};
}

static inline struct vec3 vec3_above(struct vec2 a, double z)
{
    return vec3(a.x, a.y, z);
}

static inline struct vec2 vec3_xy(struct vec3 a)
{
    return vec2(a.x, a.y);
}

static inline struct vec3 vec3_add(struct vec3 a, struct vec3 b)
{
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline struct vec3 vec3_sub(struct vec3 a, struct vec3 b)
{
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline struct vec3 vec3_scale(struct vec3 a, double factor)
{
    return vec3(a.x * factor, a.y * factor, a.z * factor);
}

/* a + factor b */
static inline struct vec3 vec3_along(struct vec3 a, struct vec3 b, double factor)
{
    return vec3(a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor);
}

static inline struct vec3 vec3_lerp(struct vec3 from, struct vec3 to, double fraction)
{
    return vec3_along(from, vec3_sub(to, from), fraction);
}

static inline double vec3_dot(struct vec3 a, struct vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline struct vec3 vec3_cross(struct vec3 a, struct vec3 b)
{
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double vec3_length(struct vec3 a)
{
    return sqrt(vec3_dot(a, a));
}

static inline double vec3_distance(struct vec3 a, struct vec3 b)
{
    return vec3_length(vec3_sub(a, b));
}

/* The zero vector stays zero. */
static inline struct vec3 vec3_unit(struct vec3 a)
{
    const double length = vec3_length(a);
    return length > 0.0 ? vec3_scale(a, 1.0 / length) : a;
}

/* The part of `a` at right angles to a unit vector. */
static inline struct vec3 vec3_across(struct vec3 a, struct vec3 unit)
{
    return vec3_along(a, unit, -vec3_dot(a, unit));
}

/* Shortened to `most` if it is longer. */
static inline struct vec3 vec3_limit(struct vec3 a, double most)
{
    const double squared = vec3_dot(a, a);
    return squared > most * most ? vec3_scale(a, most / sqrt(squared)) : a;
}

#endif

/* Points and vectors in the plane. */
#ifndef BASE_VEC2_H
#define BASE_VEC2_H

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/maths.h"

struct vec2 {
    double x, y;
};

/* A cell of a grid: x is the column, y the row. */
struct point {
    int x, y;
};

/* An upright rectangle, from its least corner to its greatest. */
struct box {
    struct vec2 low, high;
};

static inline struct vec2 vec2(double x, double y)
{
    return (struct vec2){x, y};
}

static inline struct vec2 vec2_add(struct vec2 a, struct vec2 b)
{
    return vec2(a.x + b.x, a.y + b.y);
}

static inline struct vec2 vec2_sub(struct vec2 a, struct vec2 b)
{
    return vec2(a.x - b.x, a.y - b.y);
}

static inline struct vec2 vec2_scale(struct vec2 a, double factor)
{
    return vec2(a.x * factor, a.y * factor);
}

/* a + factor b */
static inline struct vec2 vec2_along(struct vec2 a, struct vec2 b, double factor)
{
    return vec2(a.x + b.x * factor, a.y + b.y * factor);
}

static inline struct vec2 vec2_lerp(struct vec2 from, struct vec2 to, double fraction)
{
    return vec2_along(from, vec2_sub(to, from), fraction);
}

static inline double vec2_dot(struct vec2 a, struct vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec2_cross(struct vec2 a, struct vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn, from +x towards +y. */
static inline struct vec2 vec2_perp(struct vec2 a)
{
    return vec2(-a.y, a.x);
}

static inline double vec2_length(struct vec2 a)
{
    return sqrt(vec2_dot(a, a));
}

/* Shortened to `most`, if it is longer. */
static inline struct vec2 vec2_limit(struct vec2 a, double most)
{
    const double squared = vec2_dot(a, a);
    return squared > most * most ? vec2_scale(a, most / sqrt(squared)) : a;
}

static inline double vec2_distance(struct vec2 a, struct vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

/* The zero vector stays zero. */
static inline struct vec2 vec2_unit(struct vec2 a)
{
    const double length = vec2_length(a);
    return length > 0.0 ? vec2_scale(a, 1.0 / length) : a;
}

/* The unit vector at `angle` from +x towards +y. */
static inline struct vec2 vec2_at_angle(double angle)
{
    return vec2(cos(angle), sin(angle));
}

/* The angle from one direction to another, from -pi to pi: positive from +x towards +y. */
static inline double vec2_turn(struct vec2 from, struct vec2 to)
{
    return atan2(vec2_cross(from, to), vec2_dot(from, to));
}

/* The Manhattan distance. */
static inline int point_steps(struct point a, struct point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline bool point_same(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

/* The box that holds nothing, to be grown by box_including(). */
static inline struct box box_empty(void)
{
    return (struct box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline struct box box_including(struct box box, struct vec2 point)
{
    return (struct box){{fmin(box.low.x, point.x), fmin(box.low.y, point.y)},
                        {fmax(box.high.x, point.x), fmax(box.high.y, point.y)}};
}

static inline struct box box_grown(struct box box, double margin)
{
    return (struct box){{box.low.x - margin, box.low.y - margin},
                        {box.high.x + margin, box.high.y + margin}};
}

static inline struct vec2 box_size(struct box box)
{
    return vec2_sub(box.high, box.low);
}

static inline struct vec2 box_centre(struct box box)
{
    return vec2_lerp(box.low, box.high, 0.5);
}

/* The least box that holds both points. */
static inline struct box box_between(struct vec2 a, struct vec2 b)
{
    return (struct box){{a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y},
                        {a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y}};
}

static inline struct box box_around(struct vec2 point, double reach)
{
    return box_grown((struct box){point, point}, reach);
}

/* The point of the box that is nearest to `point`. */
static inline struct vec2 box_nearest(struct box box, struct vec2 point)
{
    return vec2(clamp(point.x, box.low.x, box.high.x), clamp(point.y, box.low.y, box.high.y));
}

static inline bool boxes_meet(struct box a, struct box b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

/* Its edge included. */
static inline bool box_contains(struct box box, struct vec2 point)
{
    return boxes_meet(box, (struct box){point, point});
}

/* Inside out if they do not meet. */
static inline struct box box_common(struct box a, struct box b)
{
    return (struct box){{fmax(a.low.x, b.low.x), fmax(a.low.y, b.low.y)},
                        {fmin(a.high.x, b.high.x), fmin(a.high.y, b.high.y)}};
}

#endif

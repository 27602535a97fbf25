/*
 * A run as a quadratic B-spline of equal time steps. Span k, from 0, is shaped by control points k
 * to k + 2, and their second difference is its acceleration times the square of the step.
 *
 * With a limit on the jerk, the run is the cubic B-spline of the same points. That is the quadratic
 * one averaged over a step, so it takes half a step longer at either end, and strays from it by at
 * most a 24th of a second difference. Its jerks are the third differences.
 */
#ifndef SIM_BOARD_SPLINE_H
#define SIM_BOARD_SPLINE_H

#include <stddef.h>

#include "sim/board/trajectory.h"

struct spline {
    struct vec2
        *points; /* spans + 2: the first two at the start, the last two either side of the goal */
    size_t spans;
    double accel_bound; /* on second differences: the acceleration limit times the step squared */
};

/* The parabola of one span, for t from 0 to 1. Time is counted in steps. */
struct spline_span {
    struct vec2 from, velocity, accel;
};

/* Where a span is nearest an obstacle. */
struct spline_approach {
    double t, gap;
    struct vec2 point, normal;
};

/* Follows a run of some length closely, but cuts its corners a little. */
struct spline spline_from_run(const struct trajectory *run, size_t spans,
                              const struct board_limits *limits);

void spline_free(struct spline *spline);

/* A weighted sum of the points from a span's first on, whose length is limited. */
struct spline_term {
    enum spline_quantity { SPLINE_SPEED, SPLINE_ACCEL, SPLINE_JERK } quantity;
    const double *weights;
    size_t count; /* 3 or 4 */
    struct vec2 sum;
    double limit; /* on the quantity itself: the sum is that times a power of the step */
};

enum { SPLINE_MOST_TERMS = 4 };

/* Fills in the terms of one span, and returns how many. */
size_t spline_terms(const struct spline *spline, size_t index, const struct board_limits *limits,
                    struct spline_term terms[SPLINE_MOST_TERMS]);

/* The spline's run, with the shortest time step that keeps to the limits. */
struct trajectory spline_run(const struct spline *spline, const struct board_limits *limits);

static inline struct spline_span spline_span(const struct spline *spline, size_t index)
{
    const struct vec2 *points = spline->points + index;
    const struct vec2 velocity = vec2_sub(points[1], points[0]);
    return (struct spline_span){vec2_along(points[0], velocity, 0.5), velocity,
                                vec2_sub(vec2_sub(points[2], points[1]), velocity)};
}

static inline struct vec2 spline_span_point(const struct spline_span *span, double t)
{
    return vec2_along(span->from, vec2_along(span->velocity, span->accel, t / 2.0), t);
}

static inline struct vec2 spline_span_velocity(const struct spline_span *span, double t)
{
    return vec2_along(span->velocity, span->accel, t);
}

struct box spline_span_bounds(const struct spline_span *span);
struct spline_approach spline_span_approach(const struct spline_span *span,
                                            const struct obstacle *obstacle);

#endif

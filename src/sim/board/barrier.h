/*
 * What the fastest planner minimises: a spline's acceleration bound, which sets its time, plus
 * logarithmic barriers that keep acceleration and speed within their limits and the ball off the
 * obstacles.
 */
#ifndef SIM_BOARD_BARRIER_H
#define SIM_BOARD_BARRIER_H

#include "sim/board/band_matrix.h"
#include "sim/board/spline.h"

struct barrier {
    const struct board_space *space;
    struct board_limits limits;
    double weight; /* of the acceleration bound */
    double range;  /* an obstacle with a larger gap than this adds nothing */
    /* Below this gap the barrier is a parabola, so that a spline may start inside an obstacle. */
    double soft_gap;
    double margin; /* extra clearance, since a cubic run strays from its quadratic spline */
};

/* Unknowns 2 i and 2 i + 1 are the x and y of point i. The acceleration bound is one more unknown:
 * `border` is its row of the Hessian, which is otherwise banded. */
struct barrier_derivatives {
    double *gradient;
    struct band_matrix_row *hessian;
    double *border;
    double bound_gradient, bound_hessian;
};

/* Barriers whose minimum leaves about the share `spare` of the acceleration bound unused. */
struct barrier barrier_for(const struct spline *spline, const struct board_space *space,
                           const struct board_limits *limits, double spare);

/* A term ties together the x and y of three points, or with a limit on the jerk, of four. */
static inline size_t barrier_band_width(const struct barrier *barrier)
{
    return barrier->limits.jerk > 0.0 ? 8 : 6;
}

/* INFINITY if a limit is broken or the value exceeds `most`. The derivatives are then invalid. */
double barrier_value(const struct barrier *barrier, const struct spline *spline, double most,
                     struct barrier_derivatives *derivatives);

#endif

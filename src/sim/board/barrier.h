/*
 * What the fastest planner minimises: a spline's budget, and so its time, plus logarithmic barriers
 * that keep acceleration and speed within their limits and the ball off the obstacles.
 */
#ifndef SIM_BOARD_BARRIER_H
#define SIM_BOARD_BARRIER_H

#include "sim/board/band.h"
#include "sim/board/spline.h"

struct barrier {
    const struct space *space;
    struct board_limits limits;
    double weight; /* of the budget */
    double range;  /* the gap beyond which an obstacle is not felt */
    double give;   /* the gap below which it is a stiff spring, so that a spline may start inside */
    double margin; /* kept from obstacles, for a run that strays from its spline */
};

/* Unknowns 2 i and 2 i + 1 are the x and y of point i. The budget borders the band. */
struct barrier_derivatives {
    double *gradient;
    struct band_row *hessian;
    double *border;
    double budget_gradient, budget_hessian;
};

/* Barriers whose minimum leaves about the share `spare` of the budget unused. */
struct barrier barrier_for(const struct spline *spline, const struct space *space,
                           const struct board_limits *limits, double spare);

/* A term ties together the x and y of three points, or with a limit on the jerk, of four. */
static inline size_t barrier_band_width(const struct barrier *barrier)
{
    return barrier->limits.jerk > 0.0 ? 8 : 6;
}

/* INFINITY if a limit is broken or the value would exceed `most`. The derivatives are then spoilt.
 */
double barrier_value(const struct barrier *barrier, const struct spline *spline, double most,
                     struct barrier_derivatives *derivatives);

#endif

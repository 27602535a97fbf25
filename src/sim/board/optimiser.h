/* Bends a spline, by Newton's method, into the quickest one near it. */
#ifndef SIM_BOARD_OPTIMISER_H
#define SIM_BOARD_OPTIMISER_H

#include "sim/board/spline.h"

struct optimiser {
    const struct board_space *space;
    const struct board_limits *limits;
    struct trajectory
        *best;   /* replaced by each run that is quicker and is clear of the obstacles */
    size_t work; /* how many spans have been evaluated */
};

/*
 * Returns the spline's final time, or an estimate of it if the work was stopped because it could
 * not beat the best run. INFINITY if the spline starts out through a wall; more spans may cure
 * that.
 */
double optimiser_run(struct optimiser *optimiser, struct spline *spline);

#endif

/* Bends a spline, by Newton's method, into the quickest one near it. */
#ifndef SIM_BOARD_OPTIMISE_H
#define SIM_BOARD_OPTIMISE_H

#include "sim/board/spline.h"

struct optimiser {
    const struct space *space;
    const struct board_limits *limits;
    struct trajectory *best; /* replaced by each run that is quicker and has been swept */
    size_t work;             /* how many spans have been evaluated */
};

/*
 * Returns the time that the spline came to, or was heading for when it became clear that it would
 * not beat the best. INFINITY if it starts out through a wall, which one with more spans may not.
 */
double optimise_spline(struct optimiser *optimiser, struct spline *spline);

#endif

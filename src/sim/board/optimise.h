/* Bends a spline, by Newton's method, into the quickest one near it. */
#ifndef SIM_BOARD_OPTIMISE_H
#define SIM_BOARD_OPTIMISE_H

#include <stdbool.h>

#include "sim/board/spline.h"

/*
 * Replaces `best` with each run on the way that is quicker and has been swept. False if the spline
 * starts out through a wall, which one with more spans may not.
 */
bool optimise_spline(struct spline *spline, const struct space *space, const struct limits *limits,
                     struct trajectory *best);

#endif

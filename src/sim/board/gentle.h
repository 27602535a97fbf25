/*
 * A run along a given path when the tilt may change only so fast. The tilt would have to jump
 * wherever the path's curvature does, unless the ball stops there. So it does, and along each piece
 * its speed is a double S: the quickest one on a line, and a cautious one on an arc.
 */
#ifndef SIM_BOARD_GENTLE_H
#define SIM_BOARD_GENTLE_H

#include "sim/board/board.h"
#include "sim/board/trajectory.h"

/* `limits` has a jerk. */
struct trajectory gentle_run(const struct path *path, struct vec2 start,
                             const struct board_limits *limits);

#endif

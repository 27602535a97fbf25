/*
 * A run along a given path when the tilt may change only so fast. The tilt would have to jump
 * wherever the path's curvature does, unless the ball stops there. So the ball stops at each such
 * joint, and along each piece its speed follows an S-curve (a double S): the quickest one on a
 * line, and a cautious one on an arc.
 */
#ifndef SIM_BOARD_S_CURVE_H
#define SIM_BOARD_S_CURVE_H

#include "sim/board/board.h"
#include "sim/board/trajectory.h"

/* `limits->jerk` is above 0. */
struct trajectory s_curve_run(const struct board_path *path, struct vec2 start,
                              const struct board_limits *limits);

#endif

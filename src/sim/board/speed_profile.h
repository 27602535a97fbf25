/* The least time along a given path, when turning and changing speed share one limit on
 * acceleration. */
#ifndef SIM_BOARD_SPEED_PROFILE_H
#define SIM_BOARD_SPEED_PROFILE_H

#include "sim/board/board.h"
#include "sim/board/path.h"
#include "sim/board/trajectory.h"

/* `start` is where the path begins, or where the ball stays if the path is empty. */
struct trajectory speed_profile_run(const struct board_path *path, struct vec2 start,
                                    const struct board_limits *limits);

#endif

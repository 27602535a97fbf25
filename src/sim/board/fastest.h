/* The fastest planner, which optimises the path itself for time. It finds a local optimum. */
#ifndef SIM_BOARD_FASTEST_H
#define SIM_BOARD_FASTEST_H

#include <stdbool.h>

#include "sim/board/board.h"
#include "sim/board/trajectory.h"

/* `run` starts as the run along `shortest`. False if no quicker one was found. */
bool fastest_improve(const struct board *board, const struct board_space *space,
                     const struct board_path *shortest, const struct board_limits *limits,
                     struct trajectory *run);

#endif

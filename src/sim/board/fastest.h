/* The path itself optimised for time. What it finds is a local optimum. */
#ifndef SIM_BOARD_FASTEST_H
#define SIM_BOARD_FASTEST_H

#include <stdbool.h>

#include "sim/board/board.h"
#include "sim/board/trajectory.h"

/* `run` starts as the run along `shortest`. False if it is unchanged, for want of a quicker one. */
bool fastest_improve(const struct board *board, const struct space *space,
                     const struct path *shortest, const struct board_limits *limits,
                     struct trajectory *run);

#endif

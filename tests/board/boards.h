/* Boards for the tests: the demonstration level, and random ones. */
#ifndef BOARD_BOARDS_H
#define BOARD_BOARDS_H

#include "base/rng.h"
#include "sim/board/board.h"

/* These borrow static arrays, which the next call reuses. */
struct board demo_board(void);

/*
 * 40 by 30, with ends that are free if any can be found. Walls overlap each other and the frame.
 * With `is_snapped` all lies on whole numbers, so that walls are flush or have no thickness, ends
 * touch, and gaps have nothing to spare.
 */
struct board random_board(struct rng *rng, int most_obstacles, bool is_snapped);

/* As a board file. Good until the next call. */
const char *board_as_text(const struct board *board);

#endif

/* The ball in play: it rolls as the board tilts, bounces off walls, and falls into holes. */
#ifndef SIM_BOARD_BALL_H
#define SIM_BOARD_BALL_H

#include "sim/board/board.h"
#include "sim/board/space.h"

enum board_ball_fate { BOARD_BALL_ROLLING, BOARD_BALL_FELL, BOARD_BALL_CAUGHT };

struct board_ball {
    struct vec2 position, velocity;
    enum board_ball_fate fate;
};

struct board_ball_rules {
    struct board_limits limits;
    double restitution;
    double resistance; /* the deceleration that rolling costs */
    struct vec2 goal;
    double goal_radius, catch_speed; /* the goal takes a centre this near, if it is no faster */
};

struct board_ball_rules board_ball_rules_for(const struct board *board,
                                             const struct board_limits *limits);

/* `tilt` is the acceleration as a share of the limit; a longer one is shortened to 1. */
void board_ball_step(struct board_ball *marble, const struct space *space,
                     const struct board_ball_rules *rules, struct vec2 tilt, double seconds);

#endif

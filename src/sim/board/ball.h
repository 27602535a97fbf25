/* The ball in play: it rolls as the board tilts, bounces off walls, and falls into holes. */
#ifndef SIM_BOARD_BALL_H
#define SIM_BOARD_BALL_H

#include "sim/board/board.h"
#include "sim/board/space.h"

enum board_ball_state { BOARD_BALL_ROLLING, BOARD_BALL_FELL, BOARD_BALL_IN_GOAL };

struct board_ball {
    struct vec2 position, velocity;
    enum board_ball_state state;
};

struct board_ball_rules {
    struct board_limits limits;
    double restitution;
    double resistance; /* the deceleration that rolling costs */
    struct vec2 goal;
    double goal_radius, catch_speed; /* the ball is in once it is this near, and no faster */
};

struct board_ball_rules board_ball_rules_for(const struct board *board,
                                             const struct board_limits *limits);

/* `tilt` is the acceleration as a share of the limit; a longer one is shortened to 1. */
void board_ball_step(struct board_ball *ball, const struct board_space *space,
                     const struct board_ball_rules *rules, struct vec2 tilt, double seconds);

#endif

/* The ball in play: it rolls as the board tilts, bounces off walls, and falls into holes. */
#ifndef SIM_BOARD_MARBLE_H
#define SIM_BOARD_MARBLE_H

#include "sim/board/board.h"
#include "sim/board/space.h"

enum marble_fate { MARBLE_ROLLING, MARBLE_FELL, MARBLE_CAUGHT };

struct marble {
    struct vec2 position, velocity;
    enum marble_fate fate;
};

struct marble_rules {
    struct limits limits;
    double restitution;
    double resistance; /* the deceleration that rolling costs */
    struct vec2 goal;
    double goal_radius, catch_speed; /* the goal takes a centre this near, if it is no faster */
};

struct marble_rules marble_rules_for(const struct board *board, const struct limits *limits);

/* `tilt` is the acceleration as a share of the limit; a longer one is shortened to 1. */
void marble_step(struct marble *marble, const struct space *space, const struct marble_rules *rules,
                 struct vec2 tilt, double seconds);

#endif

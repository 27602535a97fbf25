/* The labyrinth as a game: tilt the ball to the goal, against the ghost of the fastest run. */
#ifndef MODES_BOARD_GAME_H
#define MODES_BOARD_GAME_H

#include "engine/game.h"
#include "modes/board/setup.h"
#include "sim/board/ball.h"

/* An input of this size is full tilt. */
enum { FULL_TILT = 127 };

struct labyrinth {
    struct board_setup setup;
    struct board_ball_rules rules;
    struct plan ghost;
    struct trajectory bot_run; /* a gentler one, away from the walls */
    struct board_ball marble;
    struct vec2 tilt;
    int64_t ticks; /* since the first tilt */
    int ticks_since_end;
    bool is_braking;
};

extern const struct game board_game;

/* What a tap adds to the velocity. */
double labyrinth_tap_speed(const struct labyrinth *game);

static inline double labyrinth_seconds(const struct labyrinth *game)
{
    return (double)game->ticks / TICKS_PER_SECOND;
}

#endif

/* The state of a labyrinth game, shared by its rules, its picture and its bots. */
#ifndef MODES_BOARD_GAME_STATE_H
#define MODES_BOARD_GAME_STATE_H

#include "engine/game.h"
#include "modes/board/setup.h"
#include "sim/board/ball.h"

/* An input of this size is full tilt. */
enum { LABYRINTH_FULL_TILT = 127 };

/* Why a run has ended with the ball still on the board. */
enum labyrinth_stop { STOP_NONE, STOP_NEVER_STARTED, STOP_STUCK, STOP_NO_ROUTE };

struct labyrinth {
    struct board_setup setup;
    struct board_ball_rules rules;
    int revision; /* of the rules: 2 has a wider goal and medals, and ends a stuck run */
    struct medals medals;
    struct labyrinth_optimum *optimum; /* planned when it is first wanted */
    struct trajectory bot_run;         /* slower than the optimum, and away from the walls */
    bool has_route;

    struct board_ball ball;
    struct vec2 tilt;
    int64_t ticks; /* since the first tilt */
    int ticks_since_end;
    bool is_braking;
    struct vec2 resting_place; /* the ball has stayed within its radius of this */
    int ticks_resting;
    enum labyrinth_stop stop;
    struct vec2 focus; /* the middle of the view, on a board that does not fit the screen */
};

/* What a tap adds to the velocity. */
double labyrinth_tap_speed(const struct labyrinth *game);

/* For how many ticks the ball may stay in one place before the run is ended. */
int labyrinth_most_resting_ticks(const struct labyrinth *game);

/* The seconds until the run is ended, if the ball stays where it is. */
double labyrinth_seconds_until_stuck(const struct labyrinth *game);

static inline double labyrinth_seconds(const struct labyrinth *game)
{
    return (double)game->ticks / TICKS_PER_SECOND;
}

#endif

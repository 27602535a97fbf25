#include "modes/board/game_state.h"

/* A tap adds this share of the speed that the goal can catch, so that two taps are always safe. */
#define TAP_SPEED 0.4

enum { MOST_WAITING_SECONDS = 30, MOST_RESTING_SECONDS = 6 };

double labyrinth_tap_speed(const struct labyrinth *game)
{
    const struct board_limits *limits = &game->rules.limits;
    return TAP_SPEED * fmin(sqrt(limits->accel * game->setup.board.ball_radius), limits->max_speed);
}

/* Where the ball is slow, it has as long as one tap takes to move it by two radii. */
int labyrinth_most_resting_ticks(const struct labyrinth *game)
{
    const double crawl_seconds = 2.0 * game->setup.board.ball_radius / labyrinth_tap_speed(game);
    const double seconds = game->ticks == 0 ? MOST_WAITING_SECONDS
                                            : clamp(crawl_seconds, MOST_RESTING_SECONDS, 3600.0);
    return (int)(seconds * TICKS_PER_SECOND);
}

double labyrinth_seconds_until_stuck(const struct labyrinth *game)
{
    return (double)(labyrinth_most_resting_ticks(game) - game->ticks_resting) / TICKS_PER_SECOND;
}

/* The labyrinth as a game: tilt the ball to the goal, against the clock and a ghost. */
#ifndef MODES_BOARD_GAME_H
#define MODES_BOARD_GAME_H

#include "engine/game.h"

extern const struct game board_game;
extern const struct key_spec board_game_keys[];

#endif

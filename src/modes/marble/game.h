/* The marble as a game: steer it to the goal against the clock. */
#ifndef MODES_MARBLE_GAME_H
#define MODES_MARBLE_GAME_H

#include "engine/game.h"

extern const struct game marble_game;
extern const struct key_spec marble_game_keys[];

#endif

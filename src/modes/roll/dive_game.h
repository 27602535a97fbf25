/* The game of diving down hills to fly from the next. Its subject is a struct roll_setup. */
#ifndef MODES_ROLL_DIVE_GAME_H
#define MODES_ROLL_DIVE_GAME_H

#include "engine/game.h"

extern const struct game roll_dive_game;
extern const struct key_spec roll_dive_keys[];

#endif

/* The parking game: pushing a body to a stop in its goal. The subject is a struct roll_setup. */
#ifndef MODES_ROLL_GAME_H
#define MODES_ROLL_GAME_H

#include "engine/game.h"

extern const struct game roll_parking_game;
extern const struct key_spec roll_parking_keys[];

#endif

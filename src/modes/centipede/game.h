/* Centipede as a game for the runner. Its state is a struct centipede. */
#ifndef MODES_CENTIPEDE_GAME_H
#define MODES_CENTIPEDE_GAME_H

#include "engine/game.h"

extern const struct game centipede_game;
extern const struct key_spec centipede_keys[];

#endif

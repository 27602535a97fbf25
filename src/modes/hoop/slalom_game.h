/* The game of leaning the hoop through gates. Its subject is a struct hoop_setups. */
#ifndef MODES_HOOP_SLALOM_GAME_H
#define MODES_HOOP_SLALOM_GAME_H

#include "engine/game.h"

extern const struct game hoop_slalom_game;
extern const struct key_spec hoop_slalom_keys[];

#endif

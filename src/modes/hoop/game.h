/* The game of keeping the hoop up by hand. Its subject is a struct hoop_setups. */
#ifndef MODES_HOOP_GAME_H
#define MODES_HOOP_GAME_H

#include "engine/game.h"
#include "sim/hoop/race.h"

extern const struct game hoop_game;
extern const struct key_spec hoop_game_keys[];

/* The race within a state of that game. */
const struct hoop_race *hoop_game_race(const void *state);

#endif

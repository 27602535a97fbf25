/* The game of keeping the hoop up by hand. Its subject is a struct hoop_setups. */
#ifndef MODES_HOOP_GAME_H
#define MODES_HOOP_GAME_H

#include "engine/game.h"
#include "sim/hoop/balancing.h"

extern const struct game hoop_balancing_game;
extern const struct key_spec hoop_balancing_keys[];

/* The simulation within a state of that game. */
const struct hoop_balancing *hoop_balancing_of(const void *state);

#endif

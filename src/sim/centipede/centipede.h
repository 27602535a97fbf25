/*
 * Starts a game of Centipede and plays it, a tick at a time.
 *
 * Recordings replay inputs through these rules. So whatever changes a game, even the order in which
 * random numbers are drawn, must be a new revision, with the old behaviour kept beside it.
 */
#ifndef SIM_CENTIPEDE_CENTIPEDE_H
#define SIM_CENTIPEDE_CENTIPEDE_H

#include "sim/centipede/state.h"

int centipede_newest_revision(enum centipede_rules rules);

void centipede_start(struct centipede *game, struct centipede_settings settings, uint64_t seed);

/* Does nothing once the game is over. */
void centipede_tick(struct centipede *game, struct centipede_input input);

/*
 * The hash of every value that the rules depend on. It is the same on every machine and compiler.
 */
uint64_t centipede_hash(const struct centipede *game);

#endif

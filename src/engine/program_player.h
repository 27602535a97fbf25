/* The process of --program as a source of inputs, for a game that can write its state. */
#ifndef ENGINE_PROGRAM_PLAYER_H
#define ENGINE_PROGRAM_PLAYER_H

#include "engine/source.h"

/* For one match from its first tick to `last_tick`. */
struct source *program_player_new(const struct options *options, int64_t last_tick,
                                  struct error *err);

#endif

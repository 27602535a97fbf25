/* The built-in bots, as a source of inputs for any game. */
#ifndef ENGINE_BOT_H
#define ENGINE_BOT_H

#include "engine/source.h"

/* The choices of --bot, and then the demo that plays behind a title screen (attract mode). */
enum bot_skill { BOT_STILL, BOT_NOVICE, BOT_EXPERT, BOT_ATTRACT };

/* For one match from its first tick to `last_tick`. Fails if the game has no such bot. */
struct source *bot_new(const struct game *game, enum bot_skill skill, int64_t last_tick,
                       struct error *err);

/* The source that --bot, --program and --ticks ask for. */
struct source *bot_for_options(const struct game *game, const struct options *options,
                               struct error *err);

#endif

/* The program as a player of any game, at one of three skills. */
#ifndef ENGINE_BOT_H
#define ENGINE_BOT_H

#include "engine/game.h"

/* The choices of --bot. */
enum bot_skill { BOT_STILL, BOT_NOVICE, BOT_EXPERT };

struct bot;

/* For one game from its first tick. Fails if the game has no bot of that skill. */
struct bot *bot_new(const struct game *game, enum bot_skill skill, struct error *err);
void bot_free(struct bot *bot);

/* Call once for each tick. */
struct game_input bot_input(struct bot *bot, const void *state);

#endif

/* A player's suspended games: which to offer, and which gives way to a new one. */
#ifndef ENGINE_STORAGE_SUSPENDED_GAMES_H
#define ENGINE_STORAGE_SUSPENDED_GAMES_H

#include "engine/match.h"
#include "engine/storage/suspension.h"

/* Of each game. With so many, one gives way to a new one. */
enum { SUSPENDED_GAMES_MOST = 20 };

/*
 * Finds the player's latest game that may be resumed and suits the launch, and plays it into
 * `match`. Returns its path, for the caller to free, or null. Damaged files are reported and left
 * alone. Like all that follow, it is not for a process that has a suspension open, whose lock it
 * would release.
 */
char *suspended_games_find(struct match *match, const struct launch *launch,
                           struct session *session);

/*
 * Takes over the game that was found at `path`, as it is by now and whoever has it, and plays it
 * into `match`. False if it has been finished or deleted meanwhile.
 */
bool suspended_games_resume(struct suspension *suspension, struct match *match, const char *path,
                            const struct launch *launch, struct session *session);

/*
 * If no more of the launch's game can be kept, the path of the least valuable that nobody attends,
 * for the caller to free; otherwise null. That is the one with the fewest points, or of attempts
 * at courses the oldest. One that waits for its score to be entered comes last.
 */
char *suspended_games_least_valuable(const struct launch *launch, const struct session *session);

/* A game that has been resumed since it was found has another path, and so is safe from this. */
bool suspended_games_delete(const char *path, struct error *err);

#endif

/* A player's suspended games: which to offer, and which to delete when there are too many. */
#ifndef ENGINE_STORAGE_SUSPENDED_GAMES_H
#define ENGINE_STORAGE_SUSPENDED_GAMES_H

#include "engine/match.h"
#include "engine/storage/suspension.h"

/* For each kind of game. At the limit, saving a new one deletes another. */
enum { SUSPENDED_GAMES_MOST = 20 };

/*
 * Finds the player's latest game that may be resumed and suits the launch, and replays it into
 * `match`. Returns its path, for the caller to free, or null. Damaged files are reported and left
 * alone.
 *
 * Call none of these functions while a suspension is open. They open and close its file, and POSIX
 * then releases all of the process's locks on it.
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
 * If the limit has been reached for the launch's game, the path of the least valuable one that no
 * process has open, for the caller to free; otherwise null. That is the one with the fewest points,
 * or for courses the oldest. A finished game whose score is not yet entered is picked last.
 */
char *suspended_games_least_valuable(const struct launch *launch, const struct session *session);

/* A game that has been resumed since it was found has another path, and so is safe from this. */
bool suspended_games_delete(const char *path, struct error *err);

#endif

/*
 * Reading and adding scores, wherever they are stored. At home they go by initials
 * (scores_by_initials.h); on a host, by player (scores_by_player.h). A table shows both kinds.
 */
#ifndef ENGINE_STORAGE_LEADERBOARD_H
#define ENGINE_STORAGE_LEADERBOARD_H

#include "engine/session.h"
#include "engine/storage/recording.h"
#include "engine/storage/score_table.h"

/* Whether this visit's scores go by player. */
bool leaderboard_is_by_player(const struct session *session);

/* A result made today by this visit's player. `initials` count only if scores go by them. */
struct score leaderboard_new_score(const struct session *session, double result,
                                   const char *initials, uint64_t id);

/* Every table, with its first places. Errors are reported through the session. */
struct score_tables leaderboard_load(struct session *session);

/* Fills in the first places of one table, its length, and the rank of this visit's player. */
void leaderboard_fetch(struct session *session, struct score_table *table);

/* Only the first places, which is quick however long the table is. */
void leaderboard_fetch_first(struct session *session, struct score_table *table);

/* Calls `take` for each place of a table in turn, from rank 1, until it returns false. */
void leaderboard_walk(struct session *session, const struct score_table *table,
                      bool (*take)(void *context, const struct score *score, int rank),
                      void *context);

/*
 * Enters a score, with its recording or null, and brings `table` up to date. To enter one again
 * only completes what was left undone. False, reported through the session, if the score or its
 * recording could not be stored; the score is then in `table` all the same.
 */
bool leaderboard_add(struct session *session, struct score_table *table, const struct score *score,
                     const struct recording *recording);

/* The path of a score's recording, for the caller to free, or null if it has none. */
char *leaderboard_recording_path(const struct session *session, const struct score *score);

#endif

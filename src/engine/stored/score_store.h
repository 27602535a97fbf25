/*
 * The scores on disk, shared by any number of processes. There are two copies, and what either
 * holds counts. So one that is damaged can be left as it is, with nothing lost and room for more.
 */
#ifndef ENGINE_STORED_SCORE_STORE_H
#define ENGINE_STORED_SCORE_STORE_H

#include "engine/session.h"
#include "engine/stored/recording.h"
#include "engine/stored/scores.h"

/* All that can be read. Trouble is reported through the session. */
struct scores score_store_load(struct session *session);

/* Fills in the scores of one table. */
void score_store_fetch(struct session *session, struct score_table *table);

/*
 * Enters a score, with its recording or null, and brings `table` up to date. False, reported
 * through the session, if the score could not be stored; it is then in `table` alone.
 */
bool score_store_add(struct session *session, struct score_table *table, const struct score *score,
                     const struct recording *recording);

/* The path of a score's recording, for the caller to free, or null if it has none. */
char *score_store_recording(const struct session *session, const struct score *score);

#endif

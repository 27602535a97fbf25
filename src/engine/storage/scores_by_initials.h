/*
 * The scores that go by initials, in the file `scores`, which any number of processes share. It has
 * a second copy, `scores.spare`, and a score in either counts. So a damaged copy can be left
 * untouched, while new scores go to the other.
 */
#ifndef ENGINE_STORAGE_SCORES_BY_INITIALS_H
#define ENGINE_STORAGE_SCORES_BY_INITIALS_H

#include "engine/session.h"
#include "engine/storage/score_table.h"

/* All that can be read. Errors are reported through the session. */
struct score_tables scores_by_initials_load(const char *state, struct session *session);

/*
 * Enters a score in the table with the game and name of `table`. `*dropped` is then the id of the
 * score, this or another, that has lost its place, or 0. False, with an error reported through the
 * session, if it was not written.
 */
bool scores_by_initials_add(const char *state, struct session *session,
                            const struct score_table *table, const struct score *score,
                            uint64_t *dropped);

#endif

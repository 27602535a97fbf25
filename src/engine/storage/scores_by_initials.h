/*
 * The scores that go by initials, in one file that any number of processes share. There are two
 * copies, and what either holds counts. So one that is damaged can be left as it is, with nothing
 * lost and room for more.
 */
#ifndef ENGINE_STORAGE_SCORES_BY_INITIALS_H
#define ENGINE_STORAGE_SCORES_BY_INITIALS_H

#include "engine/session.h"
#include "engine/storage/score_table.h"

/* All that can be read. Trouble is reported through the session. */
struct score_tables scores_by_initials_load(const char *state, struct session *session);

/*
 * Enters a score in the table named as `table` is. `*dropped` is then the id of the score that has
 * no place, this or another, or 0. False, reported through the session, if it was not written.
 */
bool scores_by_initials_add(const char *state, struct session *session,
                            const struct score_table *table, const struct score *score,
                            uint64_t *dropped);

#endif

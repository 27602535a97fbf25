/* Results in the order that they were made: all of one visitor's, and the latest of everyone's. */
#ifndef ENGINE_STORAGE_RESULT_LOG_H
#define ENGINE_STORAGE_RESULT_LOG_H

#include <time.h>

#include "engine/session.h"
#include "engine/storage/score_table.h"

enum { RESULT_LOG_LATEST_KEPT = 10 };

struct result_entry {
    time_t made_at;
    struct score score;
    char game[32], table[128], unit[16];
};

struct result_log {
    struct result_entry *items; /* the latest first */
    size_t count, capacity;
};

struct result_entry result_entry_new(const struct score_table *table, const struct score *score);
void result_log_free(struct result_log *results);

/* Each adds a result unless its id is there already. */
bool result_log_add_to_history(const struct session *session, const struct result_entry *result,
                               struct error *err);
bool result_log_add_to_latest(const char *state, const struct result_entry *result,
                              struct error *err);

/* What cannot be read is left out. */
struct result_log result_log_history(const struct session *session, size_t most);
struct result_log result_log_latest(const char *state);

bool result_log_forget_latest(const char *state, const char *owner, struct error *err);

#endif

/* Results in the order that they were made: all of one visitor's, and the latest of everyone's. */
#ifndef ENGINE_STORED_RESULTS_H
#define ENGINE_STORED_RESULTS_H

#include <time.h>

#include "engine/session.h"
#include "engine/stored/scores.h"

enum { RESULTS_LATEST_KEPT = 10 };

struct result {
    time_t made_at;
    struct score score;
    char game[32], table[128], unit[16];
};

struct results {
    struct result *items; /* the latest first */
    size_t count, capacity;
};

struct result result_new(const struct score_table *table, const struct score *score);
void results_free(struct results *results);

/* Each adds a result unless its id is there already. */
bool results_add_to_history(const struct session *session, const struct result *result,
                            struct error *err);
bool results_add_to_latest(const char *state, const struct result *result, struct error *err);

/* What cannot be read is left out. */
struct results results_history(const struct session *session, size_t most);
struct results results_latest(const char *state);

bool results_forget_latest(const char *state, const char *owner, struct error *err);

#endif

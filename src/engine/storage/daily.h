/* The daily challenge: one seed for everyone each UTC day, and one attempt that counts. */
#ifndef ENGINE_STORAGE_DAILY_H
#define ENGINE_STORAGE_DAILY_H

#include <time.h>

#include "engine/session.h"
#include "engine/storage/game_identity.h"

struct score_category daily_at(time_t when);

/* The same on every machine and in every release. */
uint64_t daily_seed(const struct score_category *daily);

/* A visitor without a name of their own has no first attempt. */
bool daily_has_attempt(const struct session *session, const struct score_category *daily);

/* Uses up the attempt. False if it was used already, or (reported) that cannot be noted. */
bool daily_take_attempt(struct session *session, const struct score_category *daily);

#endif

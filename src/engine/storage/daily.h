/* The daily challenge: one seed for everyone each UTC day, and one attempt that counts. */
#ifndef ENGINE_STORAGE_DAILY_H
#define ENGINE_STORAGE_DAILY_H

#include <time.h>

#include "engine/session.h"
#include "engine/storage/game_identity.h"

struct score_category daily_at(time_t when);

/* The same on every machine and in every release. */
uint64_t daily_seed(const struct score_category *daily);

/* Whether the day's attempt is still unused. Guests and nameless visitors never have one. */
bool daily_has_attempt(const struct session *session, const struct score_category *daily);

/* Uses up the attempt. False if it was used already, or cannot be stored, which is reported. */
bool daily_take_attempt(struct session *session, const struct score_category *daily);

#endif

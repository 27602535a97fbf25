/* Another process's game as a source of inputs, read from its broadcast and checked on the way. */
#ifndef ENGINE_LIVE_FOLLOWER_H
#define ENGINE_LIVE_FOLLOWER_H

#include "engine/live/broadcast.h"
#include "engine/source.h"

struct follower_news {
    struct broadcast_status status; /* as last read */
    bool has_left;                  /* the broadcast is closed */
};

/*
 * Follows the broadcast with that id. `recording` receives its header, for match_begin_recorded(),
 * and is the caller's to free. Null if the game has just ended, or cannot be read.
 */
struct source *follower_new(const struct session *session, uint64_t id, struct recording *recording,
                            struct error *err);

const struct follower_news *follower_news(const struct source *follower);

#endif

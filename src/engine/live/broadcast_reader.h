/* Reading other processes' broadcasts. */
#ifndef ENGINE_LIVE_BROADCAST_READER_H
#define ENGINE_LIVE_BROADCAST_READER_H

#include "engine/live/broadcast.h"

struct broadcast_list {
    struct broadcast_status *items; /* by player */
    size_t count;
};

/* All that there are. Those whose process has died are removed. */
struct broadcast_list broadcast_list_all(const struct session *session);

/* Only the games that can be watched. */
struct broadcast_list broadcast_list_games(const struct session *session);
void broadcast_list_free(struct broadcast_list *broadcasts);

/* A descriptor from which the broadcast can be read even after it is closed, or -1. */
int broadcast_open_for_reading(const struct session *session, uint64_t id);

/* On failure `status` is as it was. Its text is printable. */
bool broadcast_read_status(int fd, struct broadcast_status *status);

bool broadcast_is_closed(int fd);

#endif

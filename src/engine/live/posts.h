/* Reading other processes' posts. */
#ifndef ENGINE_LIVE_POSTS_H
#define ENGINE_LIVE_POSTS_H

#include "engine/live/post.h"

struct posts {
    struct post_status *items; /* by player */
    size_t count;
};

/* All that there are. Those whose process has died are removed. */
struct posts posts_list(const struct session *session);

/* Only the games that can be watched. */
struct posts posts_list_games(const struct session *session);
void posts_free(struct posts *posts);

/* A descriptor from which the post can be read even after it is closed, or -1. */
int posts_open(const struct session *session, uint64_t id);

/* On failure `status` is as it was. Its text is printable. */
bool posts_read(int fd, struct post_status *status);

bool posts_is_closed(int fd);

#endif

#include "engine/live/pairing.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <unistd.h>

#include "engine/live/posts.h"
#include "engine/stored/stored.h"

static const struct post_status *chooser_of(const struct posts *posts, uint64_t id)
{
    for (size_t i = 0; i < posts->count; i++)
        if (posts->items[i].state == POST_RACING && posts->items[i].race.rival == id)
            return &posts->items[i];
    return NULL;
}

static bool accepts(const struct post_status *waiter, const struct post_status *other)
{
    return !waiter->race.wanted[0] || strcasecmp(waiter->race.wanted, other->player) == 0;
}

static const struct post_status *free_waiter(const struct posts *posts,
                                             const struct post_status *own)
{
    for (const struct post_status *other = posts->items; other < posts->items + posts->count;
         other++)
        if (other->state == POST_WAITING && other->id != own->id && accepts(own, other) &&
            accepts(other, own) && !chooser_of(posts, other->id))
            return other;
    return NULL;
}

static int pair(struct post *post, const struct session *session, int64_t now_us)
{
    struct post_status *own = &post->status;
    struct posts posts = posts_list(session);
    const struct post_status *chooser = chooser_of(&posts, own->id);
    const struct post_status *rival = chooser ? chooser : free_waiter(&posts, own);
    const int fd = rival ? posts_open(session, rival->id) : -1;
    if (fd >= 0) {
        own->state = POST_RACING;
        own->race.rival = rival->id;
        own->race.seed = chooser ? chooser->race.seed : stored_new_id() % 1000000000;
        own->race.start_us = chooser ? chooser->race.start_us : now_us + PAIRING_COUNTDOWN_US;
        post_write_status(post);
    }
    posts_free(&posts);
    return fd;
}

/* A lock on the folder lets one choose at a time, so that nobody is chosen twice. */
int pairing_try(struct post *post, const struct session *session, int64_t now_us)
{
    char *folder = post->path ? post_folder(session) : NULL;
    const int lock = folder ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    free(folder);
    if (lock < 0)
        return -1;
    const int rival = flock(lock, LOCK_EX | LOCK_NB) == 0 ? pair(post, session, now_us) : -1;
    close(lock);
    return rival;
}

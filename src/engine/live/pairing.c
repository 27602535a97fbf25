#include "engine/live/pairing.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/unique.h"
#include "engine/live/broadcast_reader.h"

static const struct broadcast_status *chooser_of(const struct broadcast_list *broadcasts,
                                                 uint64_t id)
{
    for (size_t i = 0; i < broadcasts->count; i++)
        if (broadcasts->items[i].state == BROADCAST_RACING && broadcasts->items[i].race.rival == id)
            return &broadcasts->items[i];
    return NULL;
}

static bool accepts(const struct broadcast_status *waiter, const struct broadcast_status *other)
{
    return !waiter->race.wanted[0] || strcasecmp(waiter->race.wanted, other->player) == 0;
}

static const struct broadcast_status *free_waiter(const struct broadcast_list *broadcasts,
                                                  const struct broadcast_status *own)
{
    for (const struct broadcast_status *other = broadcasts->items;
         other < broadcasts->items + broadcasts->count; other++)
        if (other->state == BROADCAST_WAITING && other->id != own->id && accepts(own, other) &&
            accepts(other, own) && !chooser_of(broadcasts, other->id))
            return other;
    return NULL;
}

static int pair(struct broadcast *broadcast, const struct session *session, int64_t now_us)
{
    struct broadcast_status *own = &broadcast->status;
    struct broadcast_list broadcasts = broadcast_list_all(session);
    const struct broadcast_status *chooser = chooser_of(&broadcasts, own->id);
    const struct broadcast_status *rival = chooser ? chooser : free_waiter(&broadcasts, own);
    const int fd = rival ? broadcast_open_for_reading(session, rival->id) : -1;
    if (fd >= 0) {
        own->state = BROADCAST_RACING;
        own->race.rival = rival->id;
        own->race.seed = chooser ? chooser->race.seed : unique_seed();
        own->race.start_us = chooser ? chooser->race.start_us : now_us + PAIRING_COUNTDOWN_US;
        broadcast_write_status(broadcast);
    }
    broadcast_list_free(&broadcasts);
    return fd;
}

/* A lock on the folder lets one choose at a time, so that nobody is chosen twice. */
int pairing_try(struct broadcast *broadcast, const struct session *session, int64_t now_us)
{
    char *folder = broadcast->path ? broadcast_folder(session) : NULL;
    const int lock = folder ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    free(folder);
    if (lock < 0)
        return -1;
    const int rival = flock(lock, LOCK_EX | LOCK_NB) == 0 ? pair(broadcast, session, now_us) : -1;
    close(lock);
    return rival;
}

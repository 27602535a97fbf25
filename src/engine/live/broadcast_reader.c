#include "engine/live/broadcast_reader.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/memory.h"
#include "base/utf8.h"

enum { READ_TRIES = 3 };

static void make_safe(char *text, size_t size)
{
    text[size - 1] = '\0';
    utf8_make_printable(text);
}

bool broadcast_read_status(int fd, struct broadcast_status *status)
{
    struct broadcast_status read;
    for (int tries = 0; tries < READ_TRIES; tries++) {
        if (pread(fd, &read, sizeof read, 0) != (ssize_t)sizeof read ||
            memcmp(read.signature, BROADCAST_SIGNATURE, sizeof BROADCAST_SIGNATURE) != 0)
            return false;
        if (read.check != broadcast_check(&read))
            continue;
        if (read.state < BROADCAST_PLAYING || read.state > BROADCAST_RACING)
            return false;
        make_safe(read.player, sizeof read.player);
        make_safe(read.game, sizeof read.game);
        make_safe(read.table, sizeof read.table);
        make_safe(read.unit, sizeof read.unit);
        make_safe(read.progress, sizeof read.progress);
        make_safe(read.race.wanted, sizeof read.race.wanted);
        *status = read;
        return true;
    }
    return false;
}

bool broadcast_is_closed(int fd)
{
    return flock(fd, LOCK_SH | LOCK_NB) == 0;
}

static int open_path(const char *path)
{
    return open(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
}

int broadcast_open_for_reading(const struct session *session, uint64_t id)
{
    char *folder = broadcast_folder(session);
    char *path = folder ? folder_path(folder, "%016" PRIx64, id) : NULL;
    const int fd = path ? open_path(path) : -1;
    free(path);
    free(folder);
    return fd;
}

static int compare_by_player(const void *first, const void *second)
{
    const struct broadcast_status *a = first, *b = second;
    const int by_player = strcmp(a->player, b->player);
    return by_player ? by_player : (a->id > b->id) - (a->id < b->id);
}

static bool is_broadcast_name(const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    return strspn(name, "0123456789abcdef") == 16 && !name[16];
}

static struct broadcast_list list_up_to(const struct session *session,
                                        enum broadcast_state last_state)
{
    char *folder = broadcast_folder(session);
    struct folder_names paths = folder ? folder_list_paths(folder, "") : (struct folder_names){0};
    struct broadcast_list broadcasts = {memory_new(paths.count + 1, sizeof *broadcasts.items), 0};
    for (size_t i = 0; i < paths.count; i++) {
        struct broadcast_status *status = &broadcasts.items[broadcasts.count];
        const int fd = is_broadcast_name(paths.items[i]) ? open_path(paths.items[i]) : -1;
        if (fd < 0)
            continue;
        if (broadcast_is_closed(fd))
            unlink(paths.items[i]);
        else
            broadcasts.count +=
                broadcast_read_status(fd, status) && status->state <= (int32_t)last_state;
        close(fd);
    }
    qsort(broadcasts.items, broadcasts.count, sizeof *broadcasts.items, compare_by_player);
    folder_names_free(&paths);
    free(folder);
    return broadcasts;
}

struct broadcast_list broadcast_list_all(const struct session *session)
{
    return list_up_to(session, BROADCAST_RACING);
}

struct broadcast_list broadcast_list_games(const struct session *session)
{
    return list_up_to(session, BROADCAST_PAUSED);
}

void broadcast_list_free(struct broadcast_list *broadcasts)
{
    free(broadcasts->items);
    *broadcasts = (struct broadcast_list){0};
}

#include "engine/stored/suspension.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/store.h"
#include "engine/stored/playback.h"
#include "engine/stored/stored.h"

#define SUFFIX ".rec"

static char *suspended_folder(const struct session *session, struct error *err)
{
    char *player = stored_player_folder(session, err);
    char *folder = player ? store_path(player, "suspended") : NULL;
    free(player);
    return folder;
}

/* Names start with the time, so that the latest sorts last. */
static bool create_file(struct suspension *suspension, const struct session *session,
                        struct error *err)
{
    char *folder = suspended_folder(session, err);
    if (!folder)
        return false;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    char *path = store_path(folder, "%011lld.%09ld-%ld" SUFFIX, (long long)now.tv_sec, now.tv_nsec,
                            (long)getpid());
    free(folder);

    if (store_make_folders(path, err)) {
        const int fd = store_claim(path);
        if (fd >= 0) {
            *suspension = (struct suspension){.path = path, .fd = fd};
            return true;
        }
        error_set(err, "%s: cannot write: %s", path, strerror(errno));
    }
    free(path);
    return false;
}

static bool write_at(int fd, const char *bytes, size_t size, off_t offset)
{
    for (size_t done = 0; done < size;) {
        const ssize_t count = pwrite(fd, bytes + done, size - done, offset + (off_t)done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

/* After a failure the next try writes the same bytes again, and more, over whatever got there. */
static bool append_runs(struct suspension *suspension, const struct recording *recording)
{
    char *bytes;
    size_t size;
    FILE *out = open_memstream(&bytes, &size);
    if (!out)
        memory_exhausted();
    recording_write_runs(recording, suspension->runs_saved, out);
    if (fclose(out) != 0)
        memory_exhausted();

    const bool written = write_at(suspension->fd, bytes, size, suspension->size);
    if (written) {
        suspension->size += (off_t)size;
        suspension->runs_saved = recording->run_count;
    }
    free(bytes);
    return written;
}

static bool was_taken_over(const struct suspension *suspension)
{
    struct stat status;
    return fstat(suspension->fd, &status) == 0 && status.st_nlink == 0;
}

bool suspension_save(struct suspension *suspension, const struct session *session,
                     const struct recording *recording, enum presence presence, struct error *err)
{
    const bool has_news = recording->run_count > suspension->runs_saved;
    /* If both places play on, there are two games from here. */
    if (has_news && suspension->path && was_taken_over(suspension))
        suspension_close(suspension);
    if (!suspension->path && (!has_news || !create_file(suspension, session, err)))
        return !has_news;

    struct flock lock = {.l_type = presence == PRESENCE_AWAY ? F_RDLCK : F_WRLCK};
    fcntl(suspension->fd, F_SETLK, &lock);
    if ((!has_news || append_runs(suspension, recording)) &&
        (presence == PRESENCE_PLAYING || fsync(suspension->fd) == 0))
        return true;
    error_set(err, "%s: cannot write: %s", suspension->path, strerror(errno));
    if (suspension->runs_saved == 0)
        suspension_remove(suspension);
    return false;
}

void suspension_close(struct suspension *suspension)
{
    if (suspension->path)
        close(suspension->fd);
    free(suspension->path);
    *suspension = (struct suspension){0};
}

void suspension_remove(struct suspension *suspension)
{
    if (suspension->path)
        unlink(suspension->path);
    suspension_close(suspension);
}

/* F_WRLCK, F_RDLCK or F_UNLCK. Not for a file of our own, whose lock closing would release. */
static int lock_on(const char *path)
{
    struct flock lock = {.l_type = F_WRLCK};
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return F_UNLCK;
    const bool is_known = fcntl(fd, F_GETLK, &lock) == 0;
    close(fd);
    return is_known ? lock.l_type : F_UNLCK;
}

bool suspension_delete(const char *path, struct error *err)
{
    return unlink(path) == 0 || errno == ENOENT ||
           error_set(err, "%s: cannot remove: %s", path, strerror(errno));
}

static bool is_on_offer(const char *path, const struct session *session)
{
    const int lock = lock_on(path);
    if (stored_is_empty(path)) {
        if (lock == F_UNLCK) /* its process was killed before the first write */
            unlink(path);
        return false;
    }
    /* Visitors without names are not to take over each other's games. */
    const bool is_one_player = !session->is_kiosk || session->player_name;
    return lock == F_UNLCK || (lock == F_RDLCK && is_one_player);
}

static bool load_recording(struct recording *recording, const char *path, struct error *err)
{
    struct input input;
    if (!stored_load(&input, path, err))
        return false;
    /* A crash can leave part of a row, or a run of zeros. */
    const char *last_line_end = strrchr((const char *)input.bytes, '\n');
    if (last_line_end) {
        input.size = (size_t)(last_line_end - (const char *)input.bytes);
        input.bytes[input.size] = '\0';
    }
    const bool parsed = recording_parse(recording, &input, err);
    input_free(&input);
    return parsed;
}

/* On success the match has taken over the recording. */
static bool restore(struct match *match, struct recording *recording, const struct mode *mode,
                    struct error *err)
{
    if (!match_begin_recorded(match, recording, mode, err))
        return false;
    struct source *playback = playback_new(recording);
    const bool is_sound = source_seek(playback, match, RECORDING_MOST_TICKS, err) != SOURCE_ERROR;
    source_free(playback);
    if (is_sound) {
        match_record_on(match, recording);
        return true;
    }
    match_end(match);
    return error_prefix(err, "%s: ", recording->path);
}

static int is_recording(const struct dirent *entry)
{
    const char *suffix = strrchr(entry->d_name, '.');
    return suffix && strcmp(suffix, SUFFIX) == 0;
}

/* The paths of the player's games, oldest first. */
struct paths {
    char **items;
    int count;
};

static struct paths list_paths(const struct session *session)
{
    struct error ignored;
    struct dirent **entries = NULL;
    char *folder = suspended_folder(session, &ignored);
    const int count = folder ? scandir(folder, &entries, is_recording, alphasort) : 0;
    struct paths paths = {memory_new(count > 0 ? (size_t)count : 1, sizeof(char *)), 0};
    for (; paths.count < count; paths.count++) {
        paths.items[paths.count] = store_path(folder, "%s", entries[paths.count]->d_name);
        free(entries[paths.count]);
    }
    free(entries);
    free(folder);
    return paths;
}

static void paths_free(struct paths *paths)
{
    for (int i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
}

static bool holds_game(const char *path, const struct game *game)
{
    struct recording recording = {0};
    struct error ignored;
    const bool holds = load_recording(&recording, path, &ignored) &&
                       strcmp(recording.origin.game, game->name) == 0;
    recording_free(&recording);
    return holds;
}

int suspension_count(const struct session *session, const struct game *game)
{
    struct paths paths = list_paths(session);
    int count = 0;
    for (int i = 0; i < paths.count; i++)
        count += holds_game(paths.items[i], game);
    paths_free(&paths);
    return count;
}

bool suspension_make_room(const struct session *session, const struct game *game, struct error *err)
{
    struct paths paths = list_paths(session);
    int excess = paths.count < SUSPENSION_MOST_KEPT
                     ? 0
                     : suspension_count(session, game) + 1 - SUSPENSION_MOST_KEPT;
    bool ok = true;
    for (int i = 0; ok && excess > 0 && i < paths.count; i++)
        if (is_on_offer(paths.items[i], session) && holds_game(paths.items[i], game)) {
            ok = suspension_delete(paths.items[i], err);
            excess--;
        }
    paths_free(&paths);
    return ok;
}

char *suspension_find(struct match *match, const struct launch *launch, struct session *session)
{
    *match = (struct match){0};
    struct paths paths = list_paths(session);
    char *found = NULL;
    for (int i = paths.count - 1; i >= 0 && !found; i--) {
        if (!is_on_offer(paths.items[i], session))
            continue;
        struct recording recording = {0};
        struct error err;
        if (!load_recording(&recording, paths.items[i], &err) ||
            (origin_suits(&recording.origin, launch) &&
             !restore(match, &recording, launch->mode, &err)))
            stored_report(session, &err);
        found = match->state ? memory_copy_string(paths.items[i]) : NULL;
        recording_free(&recording);
    }
    paths_free(&paths);
    return found;
}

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

static bool agrees_with_user(const struct match *match, const struct options *options)
{
    for (const char *const *name = match->game->settings; *name; name++)
        if (options_source(options, *name) == FROM_USER &&
            strcmp(options_show(options, *name, 17).text,
                   options_show(match->options, *name, 17).text) != 0)
            return false;
    return options_source(options, "seed") != FROM_USER ||
           options_seed(options, "seed") == options_seed(match->options, "seed");
}

/* Leaves `match` empty if the game is sound but not what the user asked for. */
static bool restore(struct match *match, struct recording *recording, const struct game *game,
                    void *subject, const struct options *options, struct error *err)
{
    struct playback playback;
    if (!playback_begin(&playback, match, recording, game, subject, options, err))
        return false;
    const bool is_wanted = agrees_with_user(match, options);
    while (is_wanted && playback_step(&playback, match))
        continue;
    const bool is_sound = !playback.has_departed || playback_explain(&playback, err) ||
                          error_prefix(err, "%s: ", recording->path);
    playback_free(&playback);
    if (is_wanted && is_sound)
        match_record_on(match, recording);
    else
        match_end(match);
    return is_sound;
}

static int is_recording(const struct dirent *entry)
{
    const char *suffix = strrchr(entry->d_name, '.');
    return suffix && strcmp(suffix, SUFFIX) == 0;
}

int suspension_count(const struct session *session)
{
    struct error ignored;
    char *folder = suspended_folder(session, &ignored);
    DIR *listing = folder ? opendir(folder) : NULL;
    free(folder);
    if (!listing)
        return 0;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(listing));)
        count += is_recording(entry);
    closedir(listing);
    return count;
}

char *suspension_find(struct match *match, const struct game *game, void *subject,
                      const struct options *options, struct session *session)
{
    *match = (struct match){0};
    struct error err;
    struct dirent **entries = NULL;
    char *folder = suspended_folder(session, &err), *found = NULL;
    for (int i = folder ? scandir(folder, &entries, is_recording, alphasort) : 0; i-- > 0;) {
        char *path = store_path(folder, "%s", entries[i]->d_name);
        free(entries[i]);
        struct recording recording = {0};
        if (!found && is_on_offer(path, session)) {
            bool is_sound = load_recording(&recording, path, &err);
            if (is_sound && strcmp(recording.game, game->name) == 0)
                is_sound = restore(match, &recording, game, subject, options, &err);
            if (!is_sound)
                stored_report(session, &err);
            found = match->state ? memory_copy_string(path) : NULL;
        }
        recording_free(&recording);
        free(path);
    }
    free(entries);
    free(folder);
    return found;
}

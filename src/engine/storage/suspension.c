#include "engine/storage/suspension.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/memory.h"
#include "engine/storage/state_folder.h"

/* The player's folder is measured each time that the file has grown by this much. */
enum { QUOTA_CHECK_BYTES = 32768 };

char *suspension_folder(const struct session *session, struct error *err)
{
    char *player = state_folder_of_player(session, err);
    char *folder = player ? folder_path(player, "suspended") : NULL;
    free(player);
    return folder;
}

/* Names start with the time, so that the latest sorts last. */
static char *new_path(const struct game_identity *identity, const struct session *session,
                      struct error *err)
{
    char *folder = suspension_folder(session, err);
    if (!folder)
        return NULL;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    char *path = folder_path(folder, "%011lld.%09ld-%ld%s" SUSPENSION_SUFFIX, (long long)now.tv_sec,
                             now.tv_nsec, (long)getpid(), game_identity_text(identity).text);
    free(folder);
    return path;
}

static bool cannot_write(const char *path, struct error *err)
{
    return error_set(err, "%s: cannot write: %s", path, strerror(errno));
}

/* After a failure the next try writes the same bytes again, and more, over whatever got there. */
static bool append_runs(struct suspension *suspension, const struct session *session,
                        const struct recording *recording, struct error *err)
{
    size_t size;
    char *bytes = recording_format_runs(recording, suspension->runs_saved, &size);
    const off_t end = suspension->size + (off_t)size;
    const bool checks_quota =
        suspension->size > 0 && end / QUOTA_CHECK_BYTES != suspension->size / QUOTA_CHECK_BYTES;
    const bool written = (!checks_quota || state_folder_check_quota(session, err)) &&
                         (file_write_at(suspension->fd, bytes, size, suspension->size) ||
                          cannot_write(suspension->path, err));
    if (written) {
        suspension->size = end;
        suspension->runs_saved = recording->run_count;
    }
    free(bytes);
    return written;
}

static void close_file(struct suspension *suspension)
{
    if (suspension->is_open)
        close(suspension->fd);
    *suspension = (struct suspension){.identity = suspension->identity, .path = suspension->path};
}

/* Writes the whole game, locked, under a name that nobody is offered. Returns that, or null. */
static char *write_draft(struct suspension *suspension, const struct session *session,
                         const struct recording *recording, bool syncs, struct error *err)
{
    char *folder = memory_copy_string(suspension->path);
    *strrchr(folder, '/') = '\0';
    char *draft = folder_path(folder, "%016llx.new", (unsigned long long)suspension->identity.id);
    free(folder);
    if (folder_make_parents(draft, err)) {
        suspension->fd = file_open_locked(draft);
        suspension->is_open = suspension->fd >= 0 || cannot_write(draft, err);
    }
    if (suspension->is_open && (ftruncate(suspension->fd, 0) == 0 || cannot_write(draft, err)) &&
        append_runs(suspension, session, recording, err) &&
        (!syncs || fsync(suspension->fd) == 0 || cannot_write(draft, err)))
        return draft;
    if (suspension->is_open)
        unlink(draft);
    close_file(suspension);
    free(draft);
    return NULL;
}

/* Takes over `draft`, which may be null. */
static bool publish_draft(struct suspension *suspension, char *draft, bool is_wanted,
                          struct error *err)
{
    const bool published =
        draft && is_wanted && (rename(draft, suspension->path) == 0 || cannot_write(draft, err));
    if (draft && !published) {
        unlink(draft);
        close_file(suspension);
    }
    free(draft);
    return published;
}

static bool create_file(struct suspension *suspension, const struct session *session,
                        const struct recording *recording, struct error *err)
{
    if (!state_folder_check_quota(session, err) ||
        !(suspension->path = new_path(&suspension->identity, session, err)))
        return false;
    if (publish_draft(suspension, write_draft(suspension, session, recording, false, err), true,
                      err))
        return true;
    suspension_close(suspension);
    return false;
}

/* The previous owner may still write to its descriptor, so the file is replaced by a copy. */
static bool replace_file(struct suspension *suspension, const struct session *session,
                         const struct recording *recording, struct error *err)
{
    char *draft = write_draft(suspension, session, recording, true, err);
    return publish_draft(suspension, draft, !suspension_is_lost(suspension), err);
}

static bool update_file(struct suspension *suspension, const struct session *session,
                        const struct recording *recording, struct error *err)
{
    if (!suspension->path)
        return create_file(suspension, session, recording, err);
    if (!suspension->is_open)
        return replace_file(suspension, session, recording, err);
    return recording->run_count == suspension->runs_saved ||
           append_runs(suspension, session, recording, err);
}

bool suspension_save(struct suspension *suspension, const struct session *session,
                     const struct recording *recording, enum suspension_presence presence,
                     struct error *err)
{
    suspension->is_current = false;
    if (suspension_is_lost(suspension) || (!suspension->path && recording->run_count == 0))
        return true;
    const bool is_updated = update_file(suspension, session, recording, err);
    if (suspension->is_open)
        fcntl(suspension->fd, F_SETLK,
              &(struct flock){.l_type = presence == PRESENCE_AWAY ? F_RDLCK : F_WRLCK});
    suspension->is_current =
        is_updated && (presence == PRESENCE_PLAYING || fsync(suspension->fd) == 0 ||
                       cannot_write(suspension->path, err));
    return suspension->is_current || suspension_is_lost(suspension);
}

bool suspension_take_over(struct suspension *suspension, const char *path,
                          const struct session *session, const struct recording *recording)
{
    struct error ignored; /* the next save meets the same error, and reports it */
    *suspension = (struct suspension){.identity = game_identity_of_file(path)};
    suspension->path = new_path(&suspension->identity, session, &ignored);
    char *draft = write_draft(suspension, session, recording, true, &ignored);
    const bool is_renamed = rename(path, suspension->path) == 0;
    const bool is_gone = !is_renamed && errno == ENOENT;
    publish_draft(suspension, draft, is_renamed, &ignored);
    if (!is_renamed)
        suspension_close(suspension);
    /* In a folder that cannot be written, the game is played on from the file as it is. */
    if (!is_renamed && !is_gone)
        suspension->path = memory_copy_string(path);
    return !is_gone;
}

bool suspension_is_lost(const struct suspension *suspension)
{
    return suspension->path && file_is_missing(suspension->path);
}

void suspension_close(struct suspension *suspension)
{
    close_file(suspension);
    free(suspension->path);
    suspension->path = NULL;
}

void suspension_remove(struct suspension *suspension)
{
    if (suspension->path)
        unlink(suspension->path);
    suspension_close(suspension);
}

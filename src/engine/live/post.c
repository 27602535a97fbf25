#include "engine/live/post.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/store.h"
#include "engine/stored/stored.h"

enum { RUNS_AT_ONCE = 256 };

char *post_folder(const struct session *session)
{
    struct error ignored;
    char *state = stored_folder(session, &ignored);
    char *folder = state ? store_path(state, "live") : NULL;
    free(state);
    return folder;
}

const char *post_player(const struct session *session)
{
    const char *user = session->is_kiosk ? "visitor" : getenv("USER");
    return session->player_name ? session->player_name : user && *user ? user : "player";
}

uint64_t post_check(const struct post_status *status)
{
    const uint8_t *bytes = (const uint8_t *)status;
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < offsetof(struct post_status, check); i++)
        hash = hash_byte(hash, bytes[i]);
    return hash;
}

void post_write_status(struct post *post)
{
    post->status.check = post_check(&post->status);
    if (post->path)
        stored_write_at(post->fd, &post->status, sizeof post->status, 0);
}

static bool write_heading(struct post *post, const struct match *match)
{
    size_t size;
    char *text =
        recording_format_runs(&(struct recording){.origin = match->recording.origin}, 0, &size);
    const bool written = stored_write_at(post->fd, text, size, sizeof post->status);
    post->status.heading_size = (uint32_t)size;
    free(text);
    return written;
}

/* Readers remove a file that is not locked, so it gets its name only once it is. */
void post_open(struct post *post, const struct session *session, enum post_state state,
               const struct match *match)
{
    struct error ignored;
    memset(post, 0, sizeof *post);
    struct post_status *status = &post->status;
    strcpy(status->signature, POST_SIGNATURE);
    status->id = stored_new_id();
    status->state = (int32_t)state;
    snprintf(status->player, sizeof status->player, "%s", post_player(session));

    char *folder = post_folder(session);
    if (!folder)
        return;
    char *draft = store_path(folder, ".%016" PRIx64, status->id);
    post->fd = store_make_folders(draft, &ignored)
                   ? open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)
                   : -1;
    if (post->fd >= 0) {
        post->path = store_path(folder, "%016" PRIx64, status->id);
        if (flock(post->fd, LOCK_EX | LOCK_NB) != 0 || (match && !write_heading(post, match)) ||
            rename(draft, post->path) != 0) {
            unlink(draft);
            post_close(post);
        }
    }
    free(draft);
    free(folder);
}

void post_close(struct post *post)
{
    if (!post->path)
        return;
    unlink(post->path);
    close(post->fd);
    free(post->path);
    post->path = NULL;
}

void post_describe_match(struct post *post, const struct match *match)
{
    struct post_status *status = &post->status;
    const struct game *game = match->game;
    stored_copy(status->game, sizeof status->game, game->name);
    stored_copy(status->unit, sizeof status->unit, game->unit);
    status->result = match->status.results[0];
    status->tick =
        (int32_t)(match->tick < RECORDING_MOST_TICKS ? match->tick : RECORDING_MOST_TICKS);
    if (game->describe_progress)
        game->describe_progress(match->state, status->progress, sizeof status->progress);
}

static struct post_input input_of(struct game_input input)
{
    return (struct post_input){input.dx, input.dy, input.fire};
}

static bool write_runs(struct post *post, const struct recording *recording)
{
    struct post_status *status = &post->status;
    while (status->run_count < recording->run_count) {
        struct post_run runs[RUNS_AT_ONCE];
        uint32_t count = 0;
        for (; count < RUNS_AT_ONCE && status->run_count + count < recording->run_count; count++) {
            const struct recording_run *run = &recording->runs[status->run_count + count];
            runs[count] = (struct post_run){run->last_tick, run->check, input_of(run->input), 0};
        }
        const size_t offset =
            sizeof *status + status->heading_size + status->run_count * sizeof *runs;
        if (!stored_write_at(post->fd, runs, count * sizeof *runs, (off_t)offset))
            return false;
        status->run_count += count;
    }
    return true;
}

void post_show_match(struct post *post, const struct match *match)
{
    if (post->path && !write_runs(post, &match->recording))
        post_close(post);
    post_describe_match(post, match);
    post->status.input = input_of(match->input);
    post_write_status(post);
}

#include "engine/live/broadcast.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/token.h"
#include "base/unique.h"
#include "engine/storage/state_folder.h"

enum { RUNS_AT_ONCE = 256 };

char *broadcast_folder(const struct session *session)
{
    struct error ignored;
    char *state = state_folder_path(session, &ignored);
    char *folder = state ? folder_path(state, "live") : NULL;
    free(state);
    return folder;
}

static const char *player_name(const struct session *session)
{
    const char *user = session->is_kiosk ? "visitor" : getenv("USER");
    return session->player_name ? session->player_name : user && *user ? user : "player";
}

uint64_t broadcast_check(const struct broadcast_status *status)
{
    const uint8_t *bytes = (const uint8_t *)status;
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < offsetof(struct broadcast_status, check); i++)
        hash = hash_byte(hash, bytes[i]);
    return hash;
}

void broadcast_write_status(struct broadcast *broadcast)
{
    broadcast->status.check = broadcast_check(&broadcast->status);
    if (broadcast->path)
        file_write_at(broadcast->fd, &broadcast->status, sizeof broadcast->status, 0);
}

static bool write_header(struct broadcast *broadcast, const struct match *match)
{
    size_t size;
    char *text =
        recording_format_runs(&(struct recording){.header = match->recording.header}, 0, &size);
    const bool written = file_write_at(broadcast->fd, text, size, sizeof broadcast->status);
    broadcast->status.header_size = (uint32_t)size;
    free(text);
    return written;
}

/* Readers delete a file that is not locked, so it is locked first and then given its name. */
void broadcast_open(struct broadcast *broadcast, const struct session *session,
                    enum broadcast_state state, const struct match *match)
{
    struct error ignored;
    memset(broadcast, 0, sizeof *broadcast);
    struct broadcast_status *status = &broadcast->status;
    strcpy(status->signature, BROADCAST_SIGNATURE);
    status->id = unique_id();
    status->state = (int32_t)state;
    snprintf(status->player, sizeof status->player, "%s", player_name(session));

    char *folder = broadcast_folder(session);
    if (!folder)
        return;
    char *draft = folder_path(folder, ".%016" PRIx64, status->id);
    broadcast->fd = folder_make_parents(draft, &ignored)
                        ? open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)
                        : -1;
    if (broadcast->fd >= 0) {
        broadcast->path = folder_path(folder, "%016" PRIx64, status->id);
        if (flock(broadcast->fd, LOCK_EX | LOCK_NB) != 0 ||
            (match && !write_header(broadcast, match)) || rename(draft, broadcast->path) != 0) {
            unlink(draft);
            broadcast_close(broadcast);
        }
    }
    free(draft);
    free(folder);
}

void broadcast_close(struct broadcast *broadcast)
{
    if (!broadcast->path)
        return;
    unlink(broadcast->path);
    close(broadcast->fd);
    free(broadcast->path);
    broadcast->path = NULL;
}

void broadcast_describe_match(struct broadcast *broadcast, const struct match *match)
{
    struct broadcast_status *status = &broadcast->status;
    const struct game *game = match->game;
    token_copy(status->game, sizeof status->game, game->name);
    token_copy(status->unit, sizeof status->unit, game->unit);
    status->result = match->status.results[0];
    status->tick =
        (int32_t)(match->tick < RECORDING_MOST_TICKS ? match->tick : RECORDING_MOST_TICKS);
    if (game->describe_progress)
        game->describe_progress(match->state, status->progress, sizeof status->progress);
}

static struct broadcast_input input_of(struct game_input input)
{
    return (struct broadcast_input){input.dx, input.dy, input.fire};
}

static bool write_runs(struct broadcast *broadcast, const struct recording *recording)
{
    struct broadcast_status *status = &broadcast->status;
    while (status->run_count < recording->run_count) {
        struct broadcast_run runs[RUNS_AT_ONCE];
        uint32_t count = 0;
        for (; count < RUNS_AT_ONCE && status->run_count + count < recording->run_count; count++) {
            const struct recording_run *run = &recording->runs[status->run_count + count];
            runs[count] =
                (struct broadcast_run){run->last_tick, run->check, input_of(run->input), 0};
        }
        const size_t offset =
            sizeof *status + status->header_size + status->run_count * sizeof *runs;
        if (!file_write_at(broadcast->fd, runs, count * sizeof *runs, (off_t)offset))
            return false;
        status->run_count += count;
    }
    return true;
}

void broadcast_show_match(struct broadcast *broadcast, const struct match *match)
{
    if (broadcast->path && !write_runs(broadcast, &match->recording))
        broadcast_close(broadcast);
    broadcast_describe_match(broadcast, match);
    broadcast->status.input = input_of(match->input);
    broadcast_write_status(broadcast);
}

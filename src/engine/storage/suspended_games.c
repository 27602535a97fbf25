#include "engine/storage/suspended_games.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/memory.h"
#include "engine/storage/playback.h"

/* A try fails only if another visit takes the game at that very moment. */
enum { MOST_TRIES_TO_RESUME = 10 };

/* Oldest first. */
static struct folder_names list_paths(const struct session *session, const char *suffix)
{
    struct error ignored;
    char *folder = suspension_folder(session, &ignored);
    const struct folder_names paths =
        folder ? folder_list_paths(folder, suffix) : (struct folder_names){0};
    free(folder);
    return paths;
}

/* F_WRLCK, F_RDLCK or F_UNLCK. */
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

bool suspended_games_delete(const char *path, struct error *err)
{
    return unlink(path) == 0 || errno == ENOENT ||
           error_set(err, "%s: cannot remove: %s", path, strerror(errno));
}

/* Visitors without names are not to take over each other's games. */
static bool is_one_player(const struct session *session)
{
    return !session->is_kiosk || session->player_name;
}

static bool may_be_resumed(const char *path, const struct session *session)
{
    const int lock = lock_on(path);
    if (file_is_empty(path)) {
        if (lock == F_UNLCK) /* its process was killed before the first write */
            unlink(path);
        return false;
    }
    /* A link can die unnoticed while a game is paused, so a visitor is offered even that. */
    return lock == F_UNLCK || (is_one_player(session) && (lock == F_RDLCK || session->is_kiosk));
}

static bool load_recording(struct recording *recording, const char *path, struct error *err)
{
    struct input input;
    if (!file_load_regular(&input, path, err))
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
    const bool is_valid = source_seek(playback, match, RECORDING_MOST_TICKS, err) != SOURCE_ERROR;
    source_free(playback);
    if (is_valid) {
        match_record_on(match, recording);
        return true;
    }
    match_end(match);
    return error_prefix(err, "%s: ", recording->path);
}

/* Leaves `match` empty if the file is gone, is damaged or does not suit. */
static void open_game(struct match *match, const char *path, const struct launch *launch,
                      struct session *session)
{
    struct recording recording = {0};
    struct error err;
    *match = (struct match){0};
    const bool is_valid = load_recording(&recording, path, &err) &&
                          (!recording_header_suits(&recording.header, launch) ||
                           restore(match, &recording, launch->mode, &err));
    if (!is_valid && !file_is_missing(path))
        session_report(session, &err);
    recording_free(&recording);
}

/* Deletes the temporary files of processes that were killed before renaming them. */
static void remove_drafts(const struct session *session)
{
    struct folder_names drafts = list_paths(session, ".new");
    for (size_t i = 0; i < drafts.count; i++)
        if (!file_is_empty(drafts.items[i]) && lock_on(drafts.items[i]) == F_UNLCK)
            unlink(drafts.items[i]);
    folder_names_free(&drafts);
}

char *suspended_games_find(struct match *match, const struct launch *launch,
                           struct session *session)
{
    *match = (struct match){0};
    remove_drafts(session);
    struct folder_names paths = list_paths(session, SUSPENSION_SUFFIX);
    char *found = NULL;
    for (size_t i = paths.count; i-- > 0 && !found;) {
        if (may_be_resumed(paths.items[i], session))
            open_game(match, paths.items[i], launch, session);
        found = match->state ? memory_copy_string(paths.items[i]) : NULL;
    }
    folder_names_free(&paths);
    return found;
}

static char *path_of_game(uint64_t id, const struct session *session)
{
    struct folder_names paths = list_paths(session, SUSPENSION_SUFFIX);
    char *found = NULL;
    for (size_t i = paths.count; i-- > 0 && !found;)
        if (game_identity_of_file(paths.items[i]).id == id &&
            (is_one_player(session) || may_be_resumed(paths.items[i], session)))
            found = memory_copy_string(paths.items[i]);
    folder_names_free(&paths);
    return found;
}

bool suspended_games_resume(struct suspension *suspension, struct match *match, const char *path,
                            const struct launch *launch, struct session *session)
{
    const uint64_t id = game_identity_of_file(path).id;
    *match = (struct match){0};
    char *current_path;
    for (int tries = 0; !match->state && tries < MOST_TRIES_TO_RESUME &&
                        (current_path = path_of_game(id, session));
         tries++) {
        open_game(match, current_path, launch, session);
        if (match->state &&
            !suspension_take_over(suspension, current_path, session, match_recording(match)))
            match_end(match);
        free(current_path);
    }
    return match->state;
}

/* NAN for another game's file, or a damaged one, which are not counted. */
static double value_of(const char *path, const struct launch *launch)
{
    const struct game *game = launch->subject.game;
    struct recording recording = {0};
    struct match match = {0};
    struct error ignored;
    double value = NAN;
    if (load_recording(&recording, path, &ignored) &&
        strcmp(recording.header.game, game->name) == 0) {
        if (game->kind == GAME_COURSE)
            value = 0.0;
        else if (restore(&match, &recording, launch->mode, &ignored))
            value = fmax(match.status.results[0], match.status.results[1]) +
                    (match.status.is_over ? 1e15 : 0.0);
    }
    match_end(&match);
    recording_free(&recording);
    return value;
}

char *suspended_games_least_valuable(const struct launch *launch, const struct session *session)
{
    struct folder_names paths = list_paths(session, SUSPENSION_SUFFIX);
    const char *least = NULL;
    double least_value = INFINITY;
    int count = 0;
    for (size_t i = 0; paths.count >= SUSPENDED_GAMES_MOST && i < paths.count; i++) {
        const double value = value_of(paths.items[i], launch);
        count += !isnan(value);
        if (value < least_value && lock_on(paths.items[i]) == F_UNLCK) {
            least = paths.items[i];
            least_value = value;
        }
    }
    char *path = least && count >= SUSPENDED_GAMES_MOST ? memory_copy_string(least) : NULL;
    folder_names_free(&paths);
    return path;
}

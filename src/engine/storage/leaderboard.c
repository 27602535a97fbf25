#include "engine/storage/leaderboard.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "engine/storage/result_log.h"
#include "engine/storage/roster.h"
#include "engine/storage/scores_by_initials.h"
#include "engine/storage/scores_by_player.h"
#include "engine/storage/state_folder.h"

bool leaderboard_is_by_player(const struct session *session)
{
    return session->is_kiosk && session->player_name;
}

/* Guests come and go, so they share one name. */
static const char *name_in_tables(const struct session *session)
{
    return roster_is_guest(session->player_name) ? ROSTER_GUEST : session->player_name;
}

struct score leaderboard_new_score(const struct session *session, double result,
                                   const char *initials, uint64_t id)
{
    struct score score = score_new(result, initials);
    score.id = id;
    if (leaderboard_is_by_player(session))
        score_set_owner(&score, owner_id_of(name_in_tables(session)).text, name_in_tables(session));
    return score;
}

static char *state_folder(struct session *session)
{
    struct error err;
    char *state = state_folder_path(session, &err);
    if (!state)
        session_report(session, &err);
    return state;
}

/* A table is found by its file's name, so one in a file of another name would show as empty. */
static bool check_file_name(const struct score_reader *reader, const char *state, const char *path,
                            struct error *err)
{
    char *expected = reader->in ? scores_by_player_path(state, &reader->table) : NULL;
    const bool is_right = !expected || strcmp(expected, path) == 0 ||
                          error_set(err, "%s:2: the table '%s' belongs in a file named %s", path,
                                    reader->table.name, file_base_name(expected));
    free(expected);
    return is_right;
}

/* After an error the reader has no rows. */
static void open_reader(struct score_reader *reader, const char *state, const char *path,
                        struct session *session)
{
    struct error err, notice;
    if (score_reader_open(reader, path, &err) && check_file_name(reader, state, path, &err))
        return;
    score_reader_close(reader);
    error_set(&notice, "%s; the file is left as it is", err.message);
    session_report(session, &notice);
}

struct score_tables leaderboard_load(struct session *session)
{
    char *state = state_folder(session);
    if (!state)
        return (struct score_tables){0};
    struct score_tables scores = scores_by_initials_load(state, session);
    struct folder_names paths = scores_by_player_list(state);
    for (size_t i = 0; i < paths.count; i++) {
        struct score_reader reader;
        struct score row;
        open_reader(&reader, state, paths.items[i], session);
        for (int place = 0; place < SCORE_PLACES && score_reader_next(&reader, &row); place++)
            score_table_add(score_tables_get(&scores, &reader.table), &row);
        score_reader_close(&reader);
    }
    folder_names_free(&paths);
    free(state);
    return scores;
}

void leaderboard_walk(struct session *session, const struct score_table *table,
                      bool (*take)(void *context, const struct score *score, int rank),
                      void *context)
{
    char *state = state_folder(session);
    if (!state)
        return;
    struct score_tables scores = scores_by_initials_load(state, session);
    const struct score_table *by_initials = score_tables_get(&scores, table);
    struct score_reader reader;
    char *path = scores_by_player_path(state, table);
    open_reader(&reader, state, path, session);

    struct score row;
    bool has_row = score_reader_next(&reader, &row);
    bool goes_on = true;
    for (int rank = 1, next = 0; goes_on && (has_row || next < by_initials->count); rank++) {
        if (next < by_initials->count &&
            (!has_row || !score_beats(table, row.result, by_initials->scores[next].result))) {
            goes_on = take(context, &by_initials->scores[next++], rank);
        } else {
            goes_on = take(context, &row, rank);
            has_row = score_reader_next(&reader, &row);
        }
    }
    score_reader_close(&reader);
    score_tables_free(&scores);
    free(path);
    free(state);
}

static bool take_first_place(void *context, const struct score *score, int rank)
{
    struct score_table *table = context;
    if (rank <= SCORE_PLACES)
        table->scores[table->count++] = *score;
    return rank < SCORE_PLACES;
}

void leaderboard_fetch_first(struct session *session, struct score_table *table)
{
    table->count = 0;
    leaderboard_walk(session, table, take_first_place, table);
}

static bool take_place(void *context, const struct score *score, int rank)
{
    struct score_table *table = context;
    take_first_place(table, score, rank);
    if (score->owner[0] && strcmp(score->owner, table->own.owner) == 0) {
        table->own = *score;
        table->own_rank = rank;
    }
    table->length = rank;
    return true;
}

void leaderboard_fetch(struct session *session, struct score_table *table)
{
    table->count = table->length = table->own_rank = 0;
    table->own = (struct score){0};
    if (leaderboard_is_by_player(session))
        table->own = leaderboard_new_score(session, 0.0, SCORE_NOBODY, 0);
    leaderboard_walk(session, table, take_place, table);
}

/* A player's recordings are in their own folder, and count towards their quota. */
static char *recording_path(const char *state, const char *owner, uint64_t id)
{
    return owner[0] ? folder_path(state, "players/%s/recordings/%016" PRIx64 ".rec", owner, id)
                    : folder_path(state, "recordings/%016" PRIx64 ".rec", id);
}

static bool save_recording(const char *path, const struct recording *recording,
                           struct session *session)
{
    struct error err;
    if (folder_make_parents(path, &err) && recording_save(recording, path, &err))
        return true;
    session_report(session, &err);
    return false;
}

static bool add_by_player(const char *state, struct session *session,
                          const struct score_table *table, const struct score *score,
                          uint64_t *dropped)
{
    struct error err;
    const struct result_entry result = result_entry_new(table, score);
    if (scores_by_player_add(state, table, score, dropped, &err) &&
        result_log_add_to_history(session, &result, &err))
        return true;
    session_report(session, &err);
    return false;
}

static bool is_within_quota(const char *state, struct session *session, const struct score *score)
{
    struct error err;
    char *folder = folder_path(state, "players/%s", score->owner);
    const bool has_room = !score->owner[0] || state_folder_check_quota_of(folder, session, &err);
    if (!has_room)
        session_report(session, &err);
    free(folder);
    return has_room;
}

static bool store_score(const char *state, struct session *session, const struct score_table *table,
                        const struct score *score, const struct recording *recording)
{
    if (!is_within_quota(state, session, score))
        return false;
    /* The recording goes first, so that no score is seen without it unless the disk is full. */
    char *path = recording_path(state, score->owner, score->id);
    const bool needs_recording =
        recording && file_is_missing(path) &&
        (!score->owner[0] || scores_by_player_would_keep(state, table, score));
    const bool is_recorded = !needs_recording || save_recording(path, recording, session);
    uint64_t dropped = 0;
    const bool is_entered = score->owner[0]
                                ? add_by_player(state, session, table, score, &dropped)
                                : scores_by_initials_add(state, session, table, score, &dropped);
    free(path);
    if (dropped) {
        path = recording_path(state, score->owner, dropped);
        unlink(path);
        free(path);
    }
    return is_entered && (is_recorded || dropped == score->id);
}

/* The list of latest results is only for show, so a failure here is ignored. */
static void add_to_latest(const char *state, const struct score_table *table,
                          const struct score *score)
{
    struct error ignored;
    struct result_entry result = result_entry_new(table, score);
    if (!score->owner[0])
        score_set_owner(&result.score, "+", score->initials);
    result_log_add_to_latest(state, &result, &ignored);
}

bool leaderboard_add(struct session *session, struct score_table *table, const struct score *score,
                     const struct recording *recording)
{
    char *state = state_folder(session);
    const bool is_stored = state && store_score(state, session, table, score, recording);
    if (is_stored) {
        add_to_latest(state, table, score);
        leaderboard_fetch(session, table);
    } else {
        score_table_add(table, score);
    }
    free(state);
    return is_stored;
}

char *leaderboard_recording_path(const struct session *session, const struct score *score)
{
    struct error ignored;
    char *state = state_folder_path(session, &ignored);
    char *path = state ? recording_path(state, score->owner, score->id) : NULL;
    free(state);
    if (path && access(path, F_OK) == 0)
        return path;
    free(path);
    return NULL;
}

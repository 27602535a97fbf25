#include "engine/stored/score_store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/store.h"
#include "engine/stored/results.h"
#include "engine/stored/roster.h"
#include "engine/stored/score_file.h"
#include "engine/stored/standings.h"
#include "engine/stored/stored.h"

bool score_store_is_by_player(const struct session *session)
{
    return session->is_kiosk && session->player_name;
}

/* Guests come and go, so they share one name. */
static const char *name_in_tables(const struct session *session)
{
    return roster_is_guest(session->player_name) ? ROSTER_GUEST : session->player_name;
}

struct score score_store_new(const struct session *session, double result, const char *initials,
                             uint64_t id)
{
    struct score score = score_new(result, initials);
    score.id = id;
    if (score_store_is_by_player(session))
        score_set_owner(&score, stored_owner(name_in_tables(session)).text,
                        name_in_tables(session));
    return score;
}

static char *state_folder(struct session *session)
{
    struct error err;
    char *state = stored_folder(session, &err);
    if (!state)
        stored_report(session, &err);
    return state;
}

static void open_standings(struct standings *standings, const char *path, struct session *session)
{
    struct error err, notice;
    if (standings_open(standings, path, &err))
        return;
    error_set(&notice, "%s; the file is left as it is", err.message);
    stored_report(session, &notice);
}

struct scores score_store_load(struct session *session)
{
    char *state = state_folder(session);
    if (!state)
        return (struct scores){0};
    struct scores scores = score_file_load(state, session);
    struct folder_names paths = standings_list(state);
    for (size_t i = 0; i < paths.count; i++) {
        struct standings standings;
        struct score row;
        open_standings(&standings, paths.items[i], session);
        for (int place = 0; place < SCORE_PLACES && standings_next(&standings, &row); place++)
            score_table_add(scores_table(&scores, &standings.table), &row);
        standings_close(&standings);
    }
    folder_names_free(&paths);
    free(state);
    return scores;
}

void score_store_walk(struct session *session, const struct score_table *table,
                      bool (*take)(void *context, const struct score *score, int rank),
                      void *context)
{
    char *state = state_folder(session);
    if (!state)
        return;
    struct scores scores = score_file_load(state, session);
    const struct score_table *by_initials = scores_table(&scores, table);
    struct standings standings;
    char *path = standings_path(state, table);
    open_standings(&standings, path, session);

    struct score row;
    bool has_row = standings_next(&standings, &row);
    bool goes_on = true;
    for (int rank = 1, next = 0; goes_on && (has_row || next < by_initials->count); rank++) {
        if (next < by_initials->count &&
            (!has_row || !score_beats(table, row.result, by_initials->scores[next].result))) {
            goes_on = take(context, &by_initials->scores[next++], rank);
        } else {
            goes_on = take(context, &row, rank);
            has_row = standings_next(&standings, &row);
        }
    }
    standings_close(&standings);
    scores_free(&scores);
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

void score_store_fetch_first(struct session *session, struct score_table *table)
{
    table->count = 0;
    score_store_walk(session, table, take_first_place, table);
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

void score_store_fetch(struct session *session, struct score_table *table)
{
    table->count = table->length = table->own_rank = 0;
    table->own = (struct score){0};
    if (score_store_is_by_player(session))
        table->own = score_store_new(session, 0.0, SCORE_NOBODY, 0);
    score_store_walk(session, table, take_place, table);
}

/* That of a score by a player is in the player's folder, and counts towards its size. */
static char *recording_path(const char *state, const char *owner, uint64_t id)
{
    return owner[0] ? store_path(state, "players/%s/recordings/%016" PRIx64 ".rec", owner, id)
                    : store_path(state, "recordings/%016" PRIx64 ".rec", id);
}

static bool save_recording(const char *path, const struct recording *recording,
                           struct session *session)
{
    struct error err;
    if (store_make_folders(path, &err) && recording_save(recording, path, &err))
        return true;
    stored_report(session, &err);
    return false;
}

static bool add_by_player(const char *state, struct session *session,
                          const struct score_table *table, const struct score *score,
                          uint64_t *dropped)
{
    struct error err;
    const struct result result = result_new(table, score);
    if (standings_add(state, table, score, dropped, &err) &&
        results_add_to_history(session, &result, &err))
        return true;
    stored_report(session, &err);
    return false;
}

static bool has_room_for(const char *state, struct session *session, const struct score *score)
{
    struct error err;
    char *folder = store_path(state, "players/%s", score->owner);
    const bool has_room = !score->owner[0] || stored_check_room_in(folder, session, &err);
    if (!has_room)
        stored_report(session, &err);
    free(folder);
    return has_room;
}

static bool store_score(const char *state, struct session *session, const struct score_table *table,
                        const struct score *score, const struct recording *recording)
{
    if (!has_room_for(state, session, score))
        return false;
    /* The recording goes first, so that no score is seen without it unless the disk is full. */
    char *path = recording_path(state, score->owner, score->id);
    const bool needs_recording = recording && stored_is_missing(path) &&
                                 (!score->owner[0] || standings_would_keep(state, table, score));
    const bool is_recorded = !needs_recording || save_recording(path, recording, session);
    uint64_t dropped = 0;
    const bool is_entered = score->owner[0]
                                ? add_by_player(state, session, table, score, &dropped)
                                : score_file_add(state, session, table, score, &dropped);
    free(path);
    if (dropped) {
        path = recording_path(state, score->owner, dropped);
        unlink(path);
        free(path);
    }
    return is_entered && (is_recorded || dropped == score->id);
}

/* Nothing is lost if this fails. */
static void announce(const char *state, const struct score_table *table, const struct score *score)
{
    struct error ignored;
    struct result result = result_new(table, score);
    if (!score->owner[0])
        score_set_owner(&result.score, "+", score->initials);
    results_add_to_latest(state, &result, &ignored);
}

bool score_store_add(struct session *session, struct score_table *table, const struct score *score,
                     const struct recording *recording)
{
    char *state = state_folder(session);
    const bool is_stored = state && store_score(state, session, table, score, recording);
    if (is_stored) {
        announce(state, table, score);
        score_store_fetch(session, table);
    } else {
        score_table_add(table, score);
    }
    free(state);
    return is_stored;
}

char *score_store_recording(const struct session *session, const struct score *score)
{
    struct error ignored;
    char *state = stored_folder(session, &ignored);
    char *path = state ? recording_path(state, score->owner, score->id) : NULL;
    free(state);
    if (path && access(path, F_OK) == 0)
        return path;
    free(path);
    return NULL;
}

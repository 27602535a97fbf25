#include "engine/runner/ghost.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/token.h"
#include "engine/runner/prediction.h"
#include "engine/storage/leaderboard.h"

enum { LONGEST_OPTIMUM_TICKS = 30 * 60 * TICKS_PER_SECOND };

void ghost_free(struct ghost *ghost)
{
    match_end(&ghost->match);
    recording_free(&ghost->recording);
    *ghost = (struct ghost){0};
}

static bool has_finished(const struct ghost *ghost)
{
    const int64_t length =
        ghost->is_optimum ? LONGEST_OPTIMUM_TICKS : recording_ticks(&ghost->recording);
    return !ghost->match.state || ghost->match.status.is_over || ghost->match.tick >= length;
}

static void step(struct ghost *ghost)
{
    struct match *match = &ghost->match;
    if (!ghost->is_optimum) {
        while (ghost->recording.runs[ghost->run].last_tick <= match->tick)
            ghost->run++;
        match_tick(match, ghost->recording.runs[ghost->run].input);
    } else if (match->game->tick_optimum) {
        match->game->tick_optimum(match->state);
        match->status = match->game->status(match->state);
        match->tick++;
    } else {
        match_tick(match, match->game->expert(match->state));
    }
}

static void play_out(struct ghost *ghost)
{
    while (!has_finished(ghost))
        step(ghost);
}

static void restart(struct ghost *ghost)
{
    match_restart(&ghost->match);
    ghost->run = 0;
}

static bool load_recording(struct recording *recording, const struct score *score,
                           const struct session *session)
{
    struct error ignored;
    struct input input;
    char *path = leaderboard_recording_path(session, score);
    const bool is_loaded = path && file_load_regular(&input, path, &ignored);
    free(path);
    if (!is_loaded)
        return false;
    const bool is_parsed = recording_parse(recording, &input, &ignored);
    input_free(&input);
    return is_parsed;
}

static bool is_of_game(const struct recording *recording, const struct launch *launch)
{
    return strcmp(recording->header.game, launch->subject.game->name) == 0;
}

static bool take_stored(struct ghost *ghost, const struct launch *launch, const struct score *score,
                        const char *name, const struct session *session)
{
    struct error ignored;
    struct recording recording;
    ghost_free(ghost);
    if (!load_recording(&recording, score, session))
        return false;
    ghost->recording = recording;
    if (!is_of_game(&recording, launch) ||
        !match_begin_recorded(&ghost->match, &recording, launch->mode, &ignored))
        return false;
    play_out(ghost);
    token_copy(ghost->name, sizeof ghost->name, name);
    return ghost->match.game->hash(ghost->match.state) == recording.end_hash;
}

static bool take_optimum(struct ghost *ghost, const struct launch *launch,
                         const struct score_table *table, double own_result)
{
    struct error ignored;
    const struct game *game = launch->subject.game;
    ghost_free(ghost);
    if ((!game->tick_optimum && !game->expert) || !match_begin(&ghost->match, launch, &ignored))
        return false;
    ghost->is_optimum = true;
    play_out(ghost);
    token_copy(ghost->name, sizeof ghost->name, "optimum");
    const struct game_status *status = &ghost->match.status;
    return status->is_over && status->is_ranked &&
           score_beats(table, status->results[0], own_result);
}

struct rival_search {
    int own_rank; /* or 0, for a newcomer, whose rival is the last */
    struct score rival;
};

static bool track_rival(void *context, const struct score *score, int rank)
{
    struct rival_search *search = context;
    const bool is_above = search->own_rank == 0 || rank < search->own_rank;
    if (is_above)
        search->rival = *score;
    return is_above;
}

void ghost_choose(struct ghost *ghost, const struct launch *launch, const struct medals *medals,
                  const struct score_table *table, struct session *session)
{
    struct rival_search search = {.own_rank = table->own_rank};
    if (leaderboard_is_by_player(session))
        leaderboard_walk(session, table, track_rival, &search);
    const struct score *own = score_table_own_best(table), *rival = &search.rival;
    const uint64_t id = rival->id ? rival->id : own ? own->id : 0;
    if (id == ghost->id)
        return;

    const bool has_gold = own && medals_earned(medals, table->ranking, own->result) == MEDAL_GOLD;
    if ((rival->id && take_stored(ghost, launch, rival, score_name(rival), session)) ||
        (has_gold && take_optimum(ghost, launch, table, own->result)) ||
        (own && take_stored(ghost, launch, own, "your best", session)))
        restart(ghost);
    else
        ghost_free(ghost);
    ghost->id = id;
}

static int64_t clock_of(const struct ghost *ghost)
{
    return ghost->match.tick - ghost->match.ticks_waited;
}

/* On a far link the picture may step back a little, which is not worth playing it all again. */
void ghost_follow(struct ghost *ghost, int64_t ticks)
{
    if (clock_of(ghost) > (ticks > 0 ? ticks + PREDICTION_MOST_TICKS : 0))
        restart(ghost);
    while (clock_of(ghost) < ticks && !has_finished(ghost))
        step(ghost);
}

const void *ghost_state(const struct ghost *ghost)
{
    return has_finished(ghost) ? NULL : ghost->match.state;
}

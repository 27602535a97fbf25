/* What the runner reads from the disk and keeps there: scores, recordings and suspended games. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/unique.h"
#include "engine/runner/runner_state.h"
#include "engine/storage/daily.h"
#include "engine/storage/leaderboard.h"

/* The daily course of a level game may be tried any number of times. */
static bool has_one_attempt(const struct runner *runner)
{
    return runner->category.kind == CATEGORY_DAILY && runner->game->kind == GAME_ARCADE;
}

void runner_assign_identity(struct runner *runner, bool is_starting)
{
    struct score_category category = runner->category;
    if (is_starting && has_one_attempt(runner) && !daily_take_attempt(runner->session, &category))
        category.kind = CATEGORY_SEEDED;
    runner->suspension.identity = (struct game_identity){unique_id(), category};
    runner_fetch_table(runner);
    runner_choose_ghost(runner);
}

void runner_choose_ghost(struct runner *runner)
{
    if (runner->player == PLAYER_PERSON && runner->game->kind == GAME_COURSE)
        ghost_choose(&runner->ghost, runner->launch, &runner->match.medals, &runner->table,
                     runner->session);
}

void runner_fetch_table(struct runner *runner)
{
    const struct score_table before = runner->table;
    runner->table = score_table_new(runner->game, runner->match.state);
    score_category_name_table(&runner->suspension.identity.category, runner->table.name,
                              sizeof runner->table.name);
    leaderboard_fetch(runner->session, &runner->table);
    /* Scores that could not be stored still last for the visit. */
    for (int i = 0; i < before.count && strcmp(before.name, runner->table.name) == 0; i++)
        score_table_add(&runner->table, &before.scores[i]);
}

void runner_store_score(struct runner *runner, const struct score *score)
{
    if (!leaderboard_add(runner->session, &runner->table, score, match_recording(&runner->match)))
        runner->score_is_unsaved = true;
}

/* Of several games in one visit, the last that was played is the one kept. */
void runner_write_record_file(struct runner *runner)
{
    struct error err;
    if (!runner->record_path || runner->match.tick == 0 ||
        recording_save(match_recording(&runner->match), runner->record_path, &err))
        return;
    session_report(runner->session, &err);
    runner->session->has_failed = true;
}

/* An attempt at a course on which nothing has happened yet is as good as a new one. */
static bool is_worth_resuming(const struct match *match)
{
    return match->game->kind == GAME_ARCADE || match->status.results[0] != 0.0;
}

static void forget_replaced(struct runner *runner)
{
    free(runner->replaced_path);
    runner->replaced_path = NULL;
}

static void delete_replaced(struct runner *runner)
{
    struct error err;
    if (runner->replaced_path && !suspended_games_delete(runner->replaced_path, &err))
        session_report(runner->session, &err);
    forget_replaced(runner);
}

void runner_save(struct runner *runner, enum suspension_presence presence)
{
    struct error err;
    if (runner->player != PLAYER_PERSON || !runner->match.state || runner->phase == PHASE_OVER ||
        !is_worth_resuming(&runner->match))
        return;
    if (!suspension_save(&runner->suspension, runner->session, match_recording(&runner->match),
                         presence, &err))
        session_report(runner->session, &err);
    else if (runner->suspension.is_current)
        delete_replaced(runner);
}

void runner_forget_saved(struct runner *runner)
{
    match_end(&runner->saved);
    free(runner->saved_path);
    runner->saved_path = NULL;
}

static void warn_if_daily_is_practice(struct runner *runner)
{
    const bool is_suspended =
        runner->saved_path &&
        game_identity_of_file(runner->saved_path).category.kind == CATEGORY_DAILY;
    if (has_one_attempt(runner) && !is_suspended &&
        !daily_has_attempt(runner->session, &runner->category))
        error_set(&runner->hint, RUNNER_PRACTICE);
}

/* One attempt is kept for each course. */
void runner_find_saved(struct runner *runner)
{
    runner_forget_saved(runner);
    forget_replaced(runner);
    runner->saved_path = suspended_games_find(&runner->saved, runner->launch, runner->session);
    runner->replaced_path = runner->saved_path && runner->game->kind == GAME_COURSE
                                ? memory_copy_string(runner->saved_path)
                                : suspended_games_least_valuable(runner->launch, runner->session);
    runner->choice = CHOICE_RESUME;
    warn_if_daily_is_practice(runner);
}

bool runner_new_game_replaces_saved(const struct runner *runner)
{
    return runner->saved_path && runner->replaced_path &&
           strcmp(runner->saved_path, runner->replaced_path) == 0;
}

bool runner_take_saved(struct runner *runner)
{
    struct match match;
    struct suspension suspension;
    if (!suspended_games_resume(&suspension, &match, runner->saved_path, runner->launch,
                                runner->session))
        return false;
    runner_forget_saved(runner);
    forget_replaced(runner);
    match_end(&runner->match);
    runner->match = match;
    runner->suspension = suspension;
    runner_save(runner, PRESENCE_PAUSED);
    return true;
}

void runner_delete_saved(struct runner *runner)
{
    struct error err;
    if (!suspended_games_delete(runner->saved_path, &err))
        session_report(runner->session, &err);
    runner_find_saved(runner);
}

/* A finished game whose score could not be stored stays suspended, for another try. */
void runner_discard_suspension(struct runner *runner)
{
    if (runner->score_is_unsaved)
        suspension_close(&runner->suspension);
    else
        suspension_remove(&runner->suspension);
}

void runner_close_suspension(struct runner *runner)
{
    runner_save(runner, PRESENCE_PAUSED);
    suspension_close(&runner->suspension);
    runner_forget_saved(runner);
    forget_replaced(runner);
}

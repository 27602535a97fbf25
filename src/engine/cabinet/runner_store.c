/* What the runner reads from the disk and keeps there: scores, recordings and suspended games. */
#include <stdlib.h>
#include <string.h>

#include "engine/cabinet/runner_state.h"
#include "engine/stored/score_store.h"
#include "engine/stored/stored.h"

void runner_fetch_table(struct runner *runner)
{
    const struct score_table before = runner->table;
    runner->table = score_table_new(runner->game, runner->match.state);
    score_store_fetch(runner->session, &runner->table);
    /* Scores that could not be stored still last for the visit. */
    for (int i = 0; i < before.count && strcmp(before.name, runner->table.name) == 0; i++)
        score_table_add(&runner->table, &before.scores[i]);
}

void runner_store_score(struct runner *runner, const struct score *score)
{
    if (!score_store_add(runner->session, &runner->table, score, match_recording(&runner->match)))
        runner->score_is_unsaved = true;
}

/* Of several games in one visit, the last that was played is the one kept. */
void runner_keep_recording(struct runner *runner)
{
    struct error err;
    if (!runner->record_path || runner->match.tick == 0 ||
        recording_save(match_recording(&runner->match), runner->record_path, &err))
        return;
    stored_report(runner->session, &err);
    runner->session->has_failed = true;
}

/* An attempt at a course on which nothing has happened yet is as good as a new one. */
static bool is_worth_resuming(const struct match *match)
{
    return match->game->kind == GAME_ARCADE || match->status.results[0] != 0.0;
}

void runner_save(struct runner *runner, enum presence presence)
{
    struct error err;
    if (runner->player == PLAYER_PERSON && runner->match.state && runner->phase != PHASE_OVER &&
        is_worth_resuming(&runner->match) &&
        !suspension_save(&runner->suspension, runner->session, match_recording(&runner->match),
                         presence, &err))
        stored_report(runner->session, &err);
}

static void forget_offer(struct runner *runner)
{
    match_end(&runner->offer);
    free(runner->offer_path);
    runner->offer_path = NULL;
    runner->offer_gives_way = false;
}

/* One attempt is kept for each course. */
void runner_find_offer(struct runner *runner)
{
    forget_offer(runner);
    runner->offer_path = suspension_find(&runner->offer, runner->launch, runner->session);
    runner->offer_gives_way =
        runner->offer_path &&
        (runner->game->kind == GAME_COURSE ||
         suspension_count(runner->session, runner->game) >= SUSPENSION_MOST_KEPT);
    runner->choice = CHOICE_RESUME;
}

void runner_take_offer(struct runner *runner)
{
    match_end(&runner->match);
    runner->match = runner->offer;
    runner->offer = (struct match){0};

    /* The old file goes only once ours is safe. */
    runner_save(runner, PRESENCE_PAUSED);
    if (runner->suspension.path || runner->match.tick == 0)
        remove(runner->offer_path);
    forget_offer(runner);
}

void runner_delete_offer(struct runner *runner)
{
    struct error err;
    if (!suspension_delete(runner->offer_path, &err))
        stored_report(runner->session, &err);
    runner_find_offer(runner);
}

void runner_make_room(struct runner *runner)
{
    struct error err;
    runner_drop_suspension(runner);
    const bool trims = runner->player == PLAYER_PERSON && runner->game->kind == GAME_COURSE;
    if ((runner->offer_gives_way && !suspension_delete(runner->offer_path, &err)) ||
        (trims && !suspension_make_room(runner->session, runner->game, &err)))
        stored_report(runner->session, &err);
    forget_offer(runner);
}

/* A finished game whose score could not be stored stays suspended, for another try. */
void runner_drop_suspension(struct runner *runner)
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
    forget_offer(runner);
}

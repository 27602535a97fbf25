/* How the runner begins a game, and how it ends one and enters its results. */
#include <string.h>

#include "base/unique.h"
#include "engine/bot.h"
#include "engine/course.h"
#include "engine/runner/keyboard_source.h"
#include "engine/runner/medal_view.h"
#include "engine/runner/runner.h"
#include "engine/runner/runner_state.h"
#include "engine/storage/leaderboard.h"
#include "engine/storage/settings.h"

/* A player who steered this shortly before the end may still be pressing keys. */
enum { RECENT_PLAY_US = 5 * SECOND_US };

/* Another attempt at a course is the same as the last, and so need not wait to be set up. */
static bool can_restart(const struct runner *runner, const struct launch *launch)
{
    return runner->game->kind == GAME_COURSE && launch == runner->launch && runner->match.state &&
           !runner->match.own_launch;
}

static bool begin(struct runner *runner, const struct launch *launch, struct error *err)
{
    struct match match;
    const bool restarts = can_restart(runner, launch);
    struct source *source = runner->player == PLAYER_BOT
                                ? bot_for_options(runner->game, launch->options, err)
                                : keyboard_source_new(&runner->controls, &runner->screen);
    if (!source || (!restarts && !match_begin(&match, launch, err))) {
        source_free(source);
        return false;
    }
    runner_close_broadcast(runner);
    if (restarts) {
        match_restart(&runner->match);
    } else {
        match_end(&runner->match);
        runner->match = match;
    }
    source_free(runner->source);
    runner->source = source;
    runner->source_state = SOURCE_READY;
    if (runner->player == PLAYER_PERSON || runner->record_path)
        match_record(&runner->match, launch);
    memset(runner->entered, 0, sizeof runner->entered);
    return true;
}

bool runner_prepare(struct runner *runner, struct error *err)
{
    if (!match_check_options(runner->launch->options, err) || !begin(runner, runner->launch, err))
        return false;
    runner_assign_identity(runner, false);
    if (runner->player == PLAYER_PERSON)
        runner_find_saved(runner);
    return true;
}

/* As FROM_DEFAULT, so that a seed which the user gave stays. */
static void pick_another_seed(struct options *options)
{
    options_set_number(options, "seed", (double)unique_seed(), FROM_DEFAULT);
}

/* A score's id follows from the game's, so that entering it twice stores it once. */
static struct score score_of(const struct runner *runner, int player, const char *initials)
{
    return leaderboard_new_score(runner->session, runner->match.status.results[player], initials,
                                 runner->suspension.identity.id + (uint64_t)player);
}

static bool has_result(const struct runner *runner, int player)
{
    const struct game_status *status = &runner->match.status;
    return status->is_ranked &&
           (runner->game->ranking == LOWEST_WINS || status->results[player] > 0.0);
}

static struct initials suggested_initials(const struct runner *runner)
{
    const char *own = options_text(settings_preferences(runner->session), "initials");
    return initials_new(own ? own : runner->session->player_name);
}

/* The day's attempt counts even if it is given up. */
static void enter_abandoned_daily(struct runner *runner)
{
    if (runner->game->kind != GAME_ARCADE ||
        runner->suspension.identity.category.kind != CATEGORY_DAILY ||
        runner->phase != PHASE_ASKING || runner->match.status.results[0] <= 0.0 ||
        suspension_is_lost(&runner->suspension))
        return;
    const struct score score = score_of(runner, 0, suggested_initials(runner).text);
    runner_store_score(runner, &score);
}

static void start(struct runner *runner, int64_t now_us)
{
    runner_discard_suspension(runner);
    runner_forget_saved(runner);
    runner->score_is_unsaved = false;
    runner->hint.message[0] = '\0';
    runner_assign_identity(runner, true);
    if (runner->category.kind != runner->suspension.identity.category.kind)
        error_set(&runner->hint, RUNNER_PRACTICE);
    runner_open_broadcast(runner);
    runner_enter_phase(runner, PHASE_PLAYING, now_us);
}

void runner_start_new(struct runner *runner, int64_t now_us)
{
    struct error err;
    runner_write_record_file(runner);
    enter_abandoned_daily(runner);
    if (runner->game->kind == GAME_ARCADE)
        pick_another_seed(runner->launch->options);
    if (begin(runner, runner->launch, &err))
        start(runner, now_us);
    else
        session_report(runner->session, &err);
}

void runner_skip_title(struct scene *scene, int64_t now_us)
{
    start((struct runner *)scene, now_us);
}

void runner_go_to_next_level(struct runner *runner, int64_t now_us)
{
    struct error err;
    if (!begin(runner, runner->next_level, &err)) {
        session_report(runner->session, &err);
        return;
    }
    ghost_free(&runner->ghost);
    launch_close(runner->own_launch);
    runner->launch = runner->own_launch = runner->next_level;
    runner->next_level = NULL;
    runner->score_is_unsaved = false;
    runner_assign_identity(runner, false);
    runner_find_saved(runner);
    runner_enter_phase(runner, PHASE_TITLE, now_us);
}

void runner_lose_game_to_other_visit(struct runner *runner, int64_t now_us)
{
    struct error err;
    if (!begin(runner, runner->launch, &err)) {
        session_report(runner->session, &err);
        runner->scene.is_done = true;
        return;
    }
    suspension_close(&runner->suspension);
    runner_enter_phase(runner, PHASE_TITLE, now_us);
    runner_assign_identity(runner, false);
    runner_find_saved(runner);
    error_set(&runner->hint, "Your game was taken over by another visit, and goes on there.");
}

void runner_resume(struct runner *runner, int64_t now_us)
{
    if (!runner_take_saved(runner)) {
        runner_find_saved(runner);
        error_set(&runner->hint, "That game was taken over by another visit, and is gone.");
        return;
    }
    runner->hint.message[0] = '\0';
    runner_fetch_table(runner);
    runner_choose_ghost(runner);
    runner_open_broadcast(runner);
    if (runner->match.status.is_over)
        runner_end_game(runner, now_us);
    else
        runner_enter_phase(runner, PHASE_PAUSED, now_us);
}

int runner_entering_place(const struct runner *runner)
{
    const struct game_status *status = &runner->match.status;
    if (!has_result(runner, runner->entering))
        return SCORE_UNPLACED;

    /* A player who is yet to be asked may come above. */
    struct score_table table = runner->table;
    struct score scores[2] = {0};
    for (int player = runner->entering; player < status->players; player++) {
        scores[player] = score_of(runner, player, SCORE_NOBODY);
        score_table_add(&table, &scores[player]);
    }
    return score_table_find(&table, scores[runner->entering].id);
}

static void enter_score(struct runner *runner)
{
    struct score *score = &runner->entered[runner->entering];
    *score = score_of(runner, runner->entering, runner->initials.text);
    runner_store_score(runner, score);
    runner->entering++;
}

/* Not for a course, nor on a host, nor if the score was stored before an interruption. */
static bool asks_for_initials(const struct runner *runner)
{
    const uint64_t id = score_of(runner, runner->entering, SCORE_NOBODY).id;
    return runner->game->kind == GAME_ARCADE && !leaderboard_is_by_player(runner->session) &&
           score_table_find(&runner->table, id) == SCORE_UNPLACED;
}

/*
 * Enters each player's score, stopping at one whose initials are needed. A host keeps every result,
 * even one that earns no place.
 */
static void enter_scores(struct runner *runner, int64_t now_us)
{
    const bool keeps_all = leaderboard_is_by_player(runner->session);
    while (runner->player == PLAYER_PERSON && runner->entering < runner->match.status.players) {
        if (keeps_all ? !has_result(runner, runner->entering)
                      : runner_entering_place(runner) == SCORE_UNPLACED) {
            runner->entering++;
            continue;
        }
        runner->initials = runner->entering > 0 ? initials_new(NULL) : suggested_initials(runner);
        if (asks_for_initials(runner)) {
            runner_enter_phase(runner, PHASE_INITIALS, now_us);
            return;
        }
        enter_score(runner);
    }
    runner_enter_phase(runner, PHASE_OVER, now_us);
    runner_discard_suspension(runner);
    runner->ignore_controls_until_us = now_us + RUNNER_CONTROLS_SETTLE_US;
}

void runner_end_game(struct runner *runner, int64_t now_us)
{
    runner_save(runner, PRESENCE_PLAYING);
    if (suspension_is_lost(&runner->suspension)) {
        runner_lose_game_to_other_visit(runner, now_us);
        return;
    }
    runner_write_record_file(runner);
    runner_fetch_table(runner);
    runner->medal_before = medal_held(&runner->match.medals, &runner->table);
    if (runner->player == PLAYER_PERSON && runner->match.status.is_won && !runner->next_level &&
        runner->category.kind != CATEGORY_DAILY)
        runner->next_level = course_open_next(runner->launch);
    const bool was_steering =
        runner->last_control_us && now_us < runner->last_control_us + RECENT_PLAY_US;
    runner->ignore_controls_until_us = was_steering ? now_us + RUNNER_CONTROLS_SETTLE_US : 0;
    runner->entering = 0;
    enter_scores(runner, now_us);
}

void runner_accept_initials(struct runner *runner, int64_t now_us)
{
    if (runner->entering == 0 && runner->initials.is_edited)
        settings_change(runner->session, "initials", runner->initials.text);
    enter_score(runner);
    enter_scores(runner, now_us);
}

void runner_leave(struct runner *runner)
{
    while (runner->phase == PHASE_INITIALS)
        runner_accept_initials(runner, runner->phase_since_us);
    if (runner->phase != PHASE_OVER)
        runner_write_record_file(runner);
    runner_close_suspension(runner);
    runner_close_broadcast(runner);
}

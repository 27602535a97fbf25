/* How the runner begins and ends a game, and what it keeps: the game, its score, its recording. */
#include <stdlib.h>
#include <string.h>

#include "engine/cabinet/runner_state.h"
#include "engine/stored/score_store.h"
#include "engine/stored/settings.h"
#include "engine/stored/stored.h"

static void fetch_table(struct runner *runner)
{
    const struct score_table before = runner->table;
    runner->table = score_table_new(runner->game, runner->match.state);
    score_store_fetch(runner->session, &runner->table);
    /* Scores that could not be stored still last for the visit. */
    for (int i = 0; i < before.count && strcmp(before.name, runner->table.name) == 0; i++)
        score_table_add(&runner->table, &before.scores[i]);
}

static bool begin(struct runner *runner, struct error *err)
{
    struct match match;
    bot_free(runner->bot);
    if (runner->player == PLAYER_BOT && !(runner->bot = runner_new_bot(runner->launch, err)))
        return false;
    if (!match_begin(&match, runner->game, runner->launch->subject.data, runner->launch->options,
                     err))
        return false;
    match_end(&runner->match);
    runner->match = match;
    if (runner->player == PLAYER_PERSON || runner_record_path(runner->launch))
        match_record(&runner->match);
    return true;
}

static void find_offer(struct runner *runner)
{
    runner->offer_path = suspension_find(&runner->offer, runner->game, runner->launch->subject.data,
                                         runner->launch->options, runner->session);
    runner->offer_gives_way =
        runner->offer_path && suspension_count(runner->session) >= SUSPENSION_MOST_KEPT;
    runner->choice = CHOICE_RESUME;
}

bool runner_prepare(struct runner *runner, struct error *err)
{
    if (runner->player != PLAYER_RECORDING && !begin(runner, err))
        return false;
    if (runner->player == PLAYER_PERSON && runner->match.is_recorded)
        find_offer(runner);
    fetch_table(runner);
    return true;
}

/* Of several games in one visit, the last that was played is the one kept. */
static void keep_recording(struct runner *runner)
{
    const char *path = runner_record_path(runner->launch);
    struct error err;
    if (!path || !runner->match.is_recorded || runner->match.tick == 0 ||
        recording_save(match_recording(&runner->match), path, &err))
        return;
    stored_report(runner->session, &err);
    runner->session->has_failed = true;
}

/* A recorded game is a different one each time, unless the user fixed its seed. */
static void pick_another_seed(struct runner *runner)
{
    struct options *options = runner->launch->options;
    if (runner->game->kind == GAME_ARCADE)
        options_set_number(options, "seed", (double)(stored_new_id() % 1000000000), FROM_DEFAULT);
}

static void forget_offer(struct runner *runner)
{
    match_end(&runner->offer);
    free(runner->offer_path);
    runner->offer_path = NULL;
    runner->offer_gives_way = false;
}

void runner_delete_offer(struct runner *runner)
{
    struct error err;
    if (!suspension_delete(runner->offer_path, &err))
        stored_report(runner->session, &err);
    forget_offer(runner);
    find_offer(runner);
}

/* A finished game whose score could not be stored stays suspended, for another try. */
static void drop_suspension(struct runner *runner)
{
    if (runner->score_is_unsaved)
        suspension_close(&runner->suspension);
    else
        suspension_remove(&runner->suspension);
}

void runner_start_new(struct runner *runner, int64_t now_us)
{
    struct error err;
    keep_recording(runner);
    pick_another_seed(runner);
    if (!begin(runner, &err)) {
        stored_report(runner->session, &err);
        return;
    }
    if (runner->offer_gives_way && !suspension_delete(runner->offer_path, &err))
        stored_report(runner->session, &err);
    forget_offer(runner);
    drop_suspension(runner);
    memset(runner->entered, 0, sizeof runner->entered);
    runner->score_is_unsaved = false;
    fetch_table(runner);
    runner_enter(runner, PHASE_PLAYING, now_us);
}

void runner_go_to_next_level(struct runner *runner, int64_t now_us)
{
    struct launch *before = runner->launch;
    struct error err;
    runner->launch = runner->next_level;
    if (!begin(runner, &err)) {
        runner->launch = before;
        stored_report(runner->session, &err);
        return;
    }
    launch_close(runner->own_launch);
    runner->own_launch = runner->launch;
    runner->next_level = NULL;
    fetch_table(runner);
    runner_enter(runner, PHASE_TITLE, now_us);
}

void runner_resume(struct runner *runner, int64_t now_us)
{
    match_end(&runner->match);
    runner->match = runner->offer;
    runner->offer = (struct match){0};

    /* The old file goes only once ours is safe. */
    runner_save(runner, PRESENCE_PAUSED);
    if (runner->suspension.path || runner->match.tick == 0)
        remove(runner->offer_path);
    forget_offer(runner);
    fetch_table(runner);
    if (runner->match.status.is_over)
        runner_finish(runner, now_us);
    else
        runner_enter(runner, PHASE_PAUSED, now_us);
}

void runner_save(struct runner *runner, enum presence presence)
{
    struct error err;
    if (runner->player == PLAYER_PERSON && runner->match.is_recorded &&
        runner->phase != PHASE_OVER &&
        !suspension_save(&runner->suspension, runner->session, match_recording(&runner->match),
                         presence, &err))
        stored_report(runner->session, &err);
}

int runner_place(const struct runner *runner)
{
    const struct game_status *status = &runner->match.status;
    if (!status->is_ranked ||
        (runner->game->ranking == HIGHEST_WINS && status->results[runner->entering] <= 0.0))
        return SCORE_UNPLACED;

    /* A player who is yet to be asked may come above. */
    struct score_table table = runner->table;
    struct score scores[2] = {0};
    for (int player = runner->entering; player < status->players; player++) {
        scores[player] = score_new(status->results[player], SCORE_NOBODY);
        score_table_add(&table, &scores[player]);
    }
    return score_table_find(&table, scores[runner->entering].id);
}

static void enter_score(struct runner *runner)
{
    struct match *match = &runner->match;
    struct score *score = &runner->entered[runner->entering];
    *score = score_new(match->status.results[runner->entering], runner->initials.text);
    if (!score_store_add(runner->session, &runner->table, score,
                         match->is_recorded ? match_recording(match) : NULL))
        runner->score_is_unsaved = true;
    runner->entering++;
}

/* Goes through the players until one must be asked. Short games do not ask. */
static void enter_scores(struct runner *runner, int64_t now_us)
{
    const char *own = options_text(settings_preferences(runner->session), "initials");
    while (runner->player == PLAYER_PERSON && runner->entering < runner->match.status.players) {
        if (runner_place(runner) == SCORE_UNPLACED) {
            runner->entering++;
            continue;
        }
        runner->initials = initials_new(runner->entering > 0 ? NULL
                                        : own                ? own
                                                             : runner->session->player_name);
        if (runner->match.is_recorded) {
            runner_enter(runner, PHASE_INITIALS, now_us);
            return;
        }
        enter_score(runner);
    }
    runner_enter(runner, PHASE_OVER, now_us);
    drop_suspension(runner);
}

void runner_finish(struct runner *runner, int64_t now_us)
{
    runner_save(runner, PRESENCE_PLAYING);
    keep_recording(runner);
    fetch_table(runner);
    if (runner->player == PLAYER_PERSON && runner->match.status.is_won && !runner->next_level)
        runner->next_level = launch_next_level(runner->launch);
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
        keep_recording(runner);
    runner_save(runner, PRESENCE_PAUSED);
    suspension_close(&runner->suspension);
}

/* The runner among other visits: it shows them its game, and gives the game up to one that takes
 * it. */
#include "engine/cabinet/runner_state.h"
#include "engine/stored/score_store.h"
#include "engine/stored/stored.h"

enum { SHOW_EVERY_TICKS = TICKS_PER_SECOND / 10 };

static bool has_game(const struct runner *runner)
{
    return runner->player == PLAYER_PERSON && runner->phase != PHASE_TITLE &&
           runner->phase != PHASE_ATTRACT;
}

static enum post_state state_of(const struct runner *runner)
{
    if (runner->match.status.is_over)
        return POST_OVER;
    return runner->phase == PHASE_PLAYING ? POST_PLAYING : POST_PAUSED;
}

static void show(struct runner *runner)
{
    runner->post.status.state = (int32_t)state_of(runner);
    post_show_match(&runner->post, &runner->match);
}

void runner_open_post(struct runner *runner)
{
    if (runner->player != PLAYER_PERSON)
        return;
    post_open(&runner->post, runner->session, POST_PAUSED, &runner->match);
    stored_copy(runner->post.status.table, sizeof runner->post.status.table, runner->table.name);
    show(runner);
}

void runner_close_post(struct runner *runner)
{
    if (runner->post.path)
        show(runner);
    post_close(&runner->post);
}

/* In play it is a failed save that tells of the loss, which spares a look at the disk each tick. */
static bool has_lost_game(const struct runner *runner)
{
    return has_game(runner) && (runner->phase != PHASE_PLAYING || !runner->suspension.is_current) &&
           suspension_is_lost(&runner->suspension);
}

int64_t runner_attend(struct runner *runner, int64_t now_us)
{
    if (has_lost_game(runner))
        runner_give_up_game(runner, now_us);
    const struct post_status *shown = &runner->post.status;
    if (runner->post.path && (shown->state != (int32_t)state_of(runner) ||
                              runner->match.tick >= shown->tick + SHOW_EVERY_TICKS))
        show(runner);
    const bool may_be_taken = runner->suspension.path && score_store_is_by_player(runner->session);
    return may_be_taken ? now_us + SECOND_US : WAKE_NEVER;
}

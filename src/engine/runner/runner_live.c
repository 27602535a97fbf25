/* Broadcasts the runner's game to watchers, and stops it if another visit resumes it. */
#include "base/token.h"
#include "engine/runner/runner_state.h"
#include "engine/storage/leaderboard.h"

enum { SHOW_EVERY_TICKS = TICKS_PER_SECOND / 10 };

static bool has_game(const struct runner *runner)
{
    return runner->player == PLAYER_PERSON && runner->phase != PHASE_TITLE &&
           runner->phase != PHASE_ATTRACT;
}

static enum broadcast_state state_of(const struct runner *runner)
{
    if (runner->match.status.is_over)
        return BROADCAST_OVER;
    return runner->phase == PHASE_PLAYING ? BROADCAST_PLAYING : BROADCAST_PAUSED;
}

static void show(struct runner *runner)
{
    runner->broadcast.status.state = (int32_t)state_of(runner);
    broadcast_show_match(&runner->broadcast, &runner->match);
}

void runner_open_broadcast(struct runner *runner)
{
    if (runner->player != PLAYER_PERSON)
        return;
    broadcast_open(&runner->broadcast, runner->session, BROADCAST_PAUSED, &runner->match);
    token_copy(runner->broadcast.status.table, sizeof runner->broadcast.status.table,
               runner->table.name);
    show(runner);
}

void runner_close_broadcast(struct runner *runner)
{
    if (runner->broadcast.path)
        show(runner);
    broadcast_close(&runner->broadcast);
}

/* During play the file is checked only after a save has failed, and not at every tick. */
static bool has_lost_game(const struct runner *runner)
{
    return has_game(runner) && (runner->phase != PHASE_PLAYING || !runner->suspension.is_current) &&
           suspension_is_lost(&runner->suspension);
}

int64_t runner_update_live(struct runner *runner, int64_t now_us)
{
    if (has_lost_game(runner))
        runner_lose_game_to_other_visit(runner, now_us);
    const struct broadcast_status *shown = &runner->broadcast.status;
    if (runner->broadcast.path && (shown->state != (int32_t)state_of(runner) ||
                                   runner->match.tick >= shown->tick + SHOW_EVERY_TICKS))
        show(runner);
    const bool may_be_taken = runner->suspension.path && leaderboard_is_by_player(runner->session);
    return may_be_taken ? now_us + SECOND_US : WAKE_NEVER;
}

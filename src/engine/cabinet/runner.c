/* The runner's phases and its clock. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "engine/cabinet/runner_state.h"
#include "engine/stored/settings.h"

enum {
    SAVE_EVERY_TICKS = 2 * TICKS_PER_SECOND,
    LONGEST_CATCH_UP_US = SECOND_US, /* beyond it the player has not seen what would happen */
    TITLE_US = 12 * SECOND_US,
    ATTRACT_US = 18 * SECOND_US,
    ATTRACT_ENDS_US = 60 * SECOND_US /* after the last key */
};

void runner_restart_clock(struct runner *runner, int64_t now_us)
{
    runner->clock.since_us = now_us;
    runner->clock.ticks = 0;
}

void runner_enter(struct runner *runner, enum phase phase, int64_t now_us)
{
    const bool was_live = runner->scene.is_live;
    runner->phase = phase;
    runner->phase_since_us = now_us;
    runner_restart_clock(runner, now_us);
    controls_release(&runner->controls);
    if (phase != PHASE_ATTRACT)
        match_end(&runner->attract);

    runner->scene.is_live = phase == PHASE_PLAYING && runner->player == PLAYER_PERSON;
    runner->scene.mouse =
        runner->scene.is_live && runner->controls.uses_mouse ? MOUSE_MOTION : MOUSE_UNUSED;
    if (runner->scene.is_live != was_live)
        runner_save(runner, was_live ? PRESENCE_PAUSED : PRESENCE_PLAYING);
}

bool runner_fits(const struct runner *runner)
{
    const struct point least = runner->game->least_size(runner->match.state);
    return runner->screen.x >= least.x && runner->screen.y >= least.y;
}

static bool has_ended(const struct runner *runner)
{
    const struct match *match = &runner->match;
    if (runner->player == PLAYER_RECORDING)
        return match->tick >= playback_length(&runner->playback);
    return match->status.is_over ||
           (runner->player == PLAYER_BOT && match->tick >= runner_tick_limit(runner->launch));
}

/* Plays one tick, if there is one. False once there are no more. */
bool runner_step(struct runner *runner)
{
    struct match *match = &runner->match;
    if (has_ended(runner))
        return false;
    const int alarms = match->status.alarms;
    if (runner->player == PLAYER_RECORDING)
        playback_step(&runner->playback, match);
    else if (runner->player == PLAYER_BOT)
        match_tick(match, bot_input(runner->bot, match->state));
    else
        match_tick(match,
                   controls_input(&runner->controls, runner->game, match->state, runner->screen));

    if (match->status.alarms > alarms &&
        options_flag(settings_preferences(runner->session), "bell"))
        runner->session->rings_bell = true;
    if (match->tick % SAVE_EVERY_TICKS == 0)
        runner_save(runner, PRESENCE_PLAYING);
    return !has_ended(runner);
}

static int64_t tick_time(const struct runner *runner, int64_t tick)
{
    const double rate = ldexp(TICKS_PER_SECOND, runner->clock.speed);
    return runner->clock.since_us + (int64_t)((double)tick * SECOND_US / rate);
}

static bool is_far_behind(const struct runner *runner, int64_t now_us)
{
    return now_us - tick_time(runner, runner->clock.ticks + 1) > LONGEST_CATCH_UP_US;
}

static bool take_due_tick(struct runner *runner, int64_t now_us)
{
    const bool is_due = tick_time(runner, runner->clock.ticks + 1) <= now_us;
    runner->clock.ticks += is_due;
    return is_due;
}

/* At more than full speed, several ticks share a waking. */
static int64_t next_wake(const struct runner *runner)
{
    const int speed = runner->clock.speed;
    return tick_time(runner, runner->clock.ticks + (speed > 0 ? 1 << speed : 1));
}

static int64_t advance_play(struct runner *runner, int64_t now_us)
{
    if (is_far_behind(runner, now_us)) {
        runner_enter(runner, runner->scene.is_live ? PHASE_PAUSED : PHASE_PLAYING, now_us);
        return runner->phase == PHASE_PAUSED ? WAKE_NEVER : next_wake(runner);
    }
    while (take_due_tick(runner, now_us))
        if (!runner_step(runner)) {
            runner_finish(runner, now_us);
            return WAKE_NEVER;
        }
    return next_wake(runner);
}

static int64_t advance_title(struct runner *runner, int64_t now_us)
{
    const int64_t due_us =
        TITLE_US + (runner->last_key_us > runner->phase_since_us ? runner->last_key_us
                                                                 : runner->phase_since_us);
    if (!runner->game->attract || runner->shows_help || runner->offer.state ||
        !runner_fits(runner) || due_us >= runner->last_key_us + ATTRACT_ENDS_US)
        return WAKE_NEVER;
    if (now_us < due_us)
        return due_us;

    struct error ignored;
    if (!match_begin(&runner->attract, runner->game, runner->launch->subject.data,
                     runner->launch->options, &ignored))
        return WAKE_NEVER;
    runner_enter(runner, PHASE_ATTRACT, now_us);
    return next_wake(runner);
}

static int64_t advance_attract(struct runner *runner, int64_t now_us)
{
    struct match *attract = &runner->attract;
    if (now_us >= runner->phase_since_us + ATTRACT_US ||
        now_us >= runner->last_key_us + ATTRACT_ENDS_US || attract->status.is_over) {
        runner_enter(runner, PHASE_TITLE, now_us);
        return advance_title(runner, now_us);
    }
    while (!attract->status.is_over && take_due_tick(runner, now_us))
        match_tick(attract, runner->game->attract(attract->state, attract->tick));
    return next_wake(runner);
}

static int64_t advance(struct scene *scene, int64_t now_us)
{
    struct runner *runner = (struct runner *)scene;
    if (runner->last_key_us < 0) {
        runner->last_key_us = now_us;
        runner_enter(runner, runner->phase, now_us);
    }
    switch (runner->phase) {
    case PHASE_TITLE:
        return advance_title(runner, now_us);
    case PHASE_ATTRACT:
        return advance_attract(runner, now_us);
    case PHASE_PLAYING:
        return advance_play(runner, now_us);
    default:
        return WAKE_NEVER;
    }
}

static void draw(struct scene *scene, struct canvas *canvas)
{
    struct runner *runner = (struct runner *)scene;
    runner->screen = (struct point){canvas->cols, canvas->rows};
    if (!runner_fits(runner) && runner->phase == PHASE_PLAYING)
        runner_enter(runner, PHASE_PAUSED, runner->phase_since_us);
    if (!runner_fits(runner) && runner->phase == PHASE_ATTRACT)
        runner_enter(runner, PHASE_TITLE, runner->phase_since_us);
    runner_draw(runner, canvas);
}

static void destroy(struct scene *scene)
{
    struct runner *runner = (struct runner *)scene;
    runner_leave(runner);
    match_end(&runner->match);
    match_end(&runner->offer);
    match_end(&runner->attract);
    bot_free(runner->bot);
    playback_free(&runner->playback);
    launch_close(runner->own_launch);
    launch_close(runner->next_level);
    free(runner->offer_path);
    free(runner);
}

static const struct scene_type runner_type = {
    .handle = runner_handle, .advance = advance, .draw = draw, .destroy = destroy};

static struct runner *create(struct launch *launch, struct session *session, enum player player)
{
    struct runner *runner = memory_new(1, sizeof *runner);
    *runner = (struct runner){
        .scene = {.type = &runner_type},
        .session = session,
        .launch = launch,
        .game = launch->subject.game,
        .player = player,
        .phase = player == PLAYER_PERSON ? PHASE_TITLE : PHASE_PLAYING,
        .last_key_us = -1,
        .screen = {80, 24},
        .controls = controls_new(session),
    };
    return runner;
}

static struct scene *prepared(struct runner *runner, bool is_ready, struct error *err)
{
    if (is_ready && runner_prepare(runner, err))
        return &runner->scene;
    destroy(&runner->scene);
    return NULL;
}

struct scene *runner_new(struct launch *launch, struct session *session, struct error *err)
{
    struct runner *runner =
        create(launch, session, runner_wants_bot(launch) ? PLAYER_BOT : PLAYER_PERSON);
    return prepared(runner, runner_check_options(launch, err), err);
}

struct scene *runner_replay(struct launch *launch, const struct recording *recording,
                            struct session *session, struct error *err)
{
    struct runner *runner = create(launch, session, PLAYER_RECORDING);
    const bool begun = playback_begin(&runner->playback, &runner->match, recording, runner->game,
                                      launch->subject.data, launch->options, err);
    if (begun)
        playback_seek(&runner->playback, &runner->match, 0);
    return prepared(runner, begun, err);
}

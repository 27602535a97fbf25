/* The runner's phases and its clock. */
#include "engine/runner/runner.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/bot.h"
#include "engine/runner/runner_state.h"
#include "engine/storage/playback.h"
#include "engine/storage/settings.h"

enum {
    SAVE_EVERY_TICKS = 2 * TICKS_PER_SECOND,
    /* after a longer stall the game pauses instead of catching up */
    LONGEST_CATCH_UP_US = SECOND_US,
    TITLE_US = 12 * SECOND_US,
    ATTRACT_US = 18 * SECOND_US,
    ATTRACT_ENDS_US = 60 * SECOND_US /* after the last key */
};

static void end_attract(struct runner *runner)
{
    match_end(&runner->attract);
    source_free(runner->attract_source);
    runner->attract_source = NULL;
}

void runner_enter_phase(struct runner *runner, enum runner_phase phase, int64_t now_us)
{
    const bool was_live = runner->scene.is_live;
    runner->phase = phase;
    runner->phase_since_us = now_us;
    game_clock_restart(&runner->clock, now_us);
    runner->scene.descriptor_count = 0;
    runner->ticks_unseen = 0;
    prediction_free(&runner->prediction);
    controls_release(&runner->controls);
    if (phase != PHASE_ATTRACT)
        end_attract(runner);

    runner->scene.is_live = phase == PHASE_PLAYING && runner->player == PLAYER_PERSON;
    runner->scene.rewinds =
        runner->scene.is_live && options_flag(settings_preferences(runner->session), "rewind");
    runner->scene.mouse =
        runner->scene.is_live && runner->controls.uses_mouse ? MOUSE_MOTION : MOUSE_UNUSED;
    if (runner->scene.is_live != was_live)
        runner_save(runner, was_live ? PRESENCE_PAUSED : PRESENCE_PLAYING);
}

bool runner_allows_two(const struct runner *runner)
{
    return runner->game->has_two_players && runner->category.kind != CATEGORY_DAILY;
}

bool runner_fits(const struct runner *runner)
{
    const struct point least = runner->game->least_size(runner->match.state);
    return runner->screen.x >= least.x && runner->screen.y >= least.y;
}

/* False if the source had no tick to give. */
static bool step(struct runner *runner)
{
    struct match *match = &runner->match;
    const int bell_events = match->status.bell_events;
    runner->source_state = source_step(runner->source, match, &runner->source_error);
    if (runner->source_state != SOURCE_READY)
        return false;
    if (match->status.bell_events > bell_events &&
        options_flag(settings_preferences(runner->session), "bell"))
        runner->session->rings_bell = true;
    if (match->tick % SAVE_EVERY_TICKS == 0)
        runner_save(runner, PRESENCE_PLAYING);
    return true;
}

/* Plays up to that many ticks of the clock, and ends the game if they are its last. */
static void play(struct runner *runner, int64_t ticks, int64_t now_us)
{
    for (; ticks > 0 && step(runner); ticks--)
        runner->clock.played++;
    runner->source_state = source_poll(runner->source, &runner->match, &runner->source_error);
    if (runner->source_state == SOURCE_END || runner->source_state == SOURCE_ERROR)
        runner_end_game(runner, now_us);
}

/* Time spent waiting for the source is not made up, so what arrives in bursts plays evenly. */
static void end_wait(struct runner *runner, int64_t now_us)
{
    struct game_clock *clock = &runner->clock;
    if (runner->source_state == SOURCE_WAIT && game_clock_due(clock, now_us) > 1)
        clock->since_us += now_us - game_clock_time(clock, clock->played + 1);
    runner->scene.descriptor_count = 0;
}

static void play_backlog(struct runner *runner)
{
    const struct source *source = runner->source;
    int64_t ticks = source->type->backlog ? source->type->backlog(source, &runner->match) : 0;
    while (ticks > 0 && step(runner))
        ticks--;
}

/* On a far link the match waits for the player's screen. See prediction.h. */
static int count_unseen(const struct runner *runner, int64_t now_us)
{
    const int64_t lag_us = runner->scene.rewinds ? runner->session->lag_us : 0;
    const int64_t unseen =
        game_clock_due(&runner->clock, now_us) - game_clock_due(&runner->clock, now_us - lag_us);
    return unseen < PREDICTION_MOST_TICKS ? (int)unseen : PREDICTION_MOST_TICKS;
}

static int64_t advance_play(struct runner *runner, int64_t now_us)
{
    struct game_clock *clock = &runner->clock;
    end_wait(runner, now_us);
    if (now_us - game_clock_time(clock, clock->played + 1) > LONGEST_CATCH_UP_US) {
        runner_enter_phase(runner, runner->scene.is_live ? PHASE_PAUSED : PHASE_PLAYING, now_us);
    } else {
        play_backlog(runner);
        runner->ticks_unseen = count_unseen(runner, now_us);
        play(runner, game_clock_due(clock, now_us) - runner->ticks_unseen, now_us);
    }
    if (runner->phase != PHASE_PLAYING)
        return WAKE_NEVER;
    if (runner->source_state != SOURCE_WAIT || runner->source->descriptor < 0)
        return game_clock_wake(clock, now_us);
    runner->scene.descriptors[runner->scene.descriptor_count++] = runner->source->descriptor;
    return WAKE_NEVER;
}

static int64_t advance_title(struct runner *runner, int64_t now_us)
{
    const int64_t due_us =
        TITLE_US + (runner->last_key_us > runner->phase_since_us ? runner->last_key_us
                                                                 : runner->phase_since_us);
    if (!runner->game->attract || runner->shows_help || runner->saved.state ||
        !runner_fits(runner) || due_us >= runner->last_key_us + ATTRACT_ENDS_US)
        return WAKE_NEVER;
    if (now_us < due_us)
        return due_us;

    struct error ignored;
    if (!match_begin(&runner->attract, runner->launch, &ignored))
        return WAKE_NEVER;
    runner->attract_source = bot_new(runner->game, BOT_ATTRACT, RECORDING_MOST_TICKS, &ignored);
    runner_enter_phase(runner, PHASE_ATTRACT, now_us);
    return game_clock_wake(&runner->clock, now_us);
}

static int64_t advance_attract(struct runner *runner, int64_t now_us)
{
    struct match *attract = &runner->attract;
    if (now_us >= runner->phase_since_us + ATTRACT_US ||
        now_us >= runner->last_key_us + ATTRACT_ENDS_US || attract->status.is_over) {
        runner_enter_phase(runner, PHASE_TITLE, now_us);
        return advance_title(runner, now_us);
    }
    struct error ignored;
    const int64_t ticks = game_clock_due(&runner->clock, now_us);
    runner->clock.played += ticks;
    source_seek(runner->attract_source, attract, attract->tick + ticks, &ignored);
    return game_clock_wake(&runner->clock, now_us);
}

/* The prompt for initials appears only once steering keys are no longer being ignored. */
static int64_t advance_initials(struct runner *runner, int64_t now_us)
{
    if (now_us >= runner->ignore_controls_until_us)
        runner->ignore_controls_until_us = 0;
    return runner->ignore_controls_until_us ? runner->ignore_controls_until_us : WAKE_NEVER;
}

static int64_t advance_phase(struct runner *runner, int64_t now_us)
{
    if (runner->replay)
        return runner->replay->type->advance(runner->replay, now_us);
    if (runner->last_key_us < 0) {
        runner->last_key_us = now_us;
        runner_enter_phase(runner, runner->phase, now_us);
    }
    if (runner->phase == PHASE_TITLE)
        return advance_title(runner, now_us);
    if (runner->phase == PHASE_ATTRACT)
        return advance_attract(runner, now_us);
    const int64_t wake_us =
        runner->phase == PHASE_PLAYING ? advance_play(runner, now_us) : WAKE_NEVER;
    return runner->phase == PHASE_INITIALS ? advance_initials(runner, now_us) : wake_us;
}

static int64_t advance(struct scene *scene, int64_t now_us)
{
    struct runner *runner = (struct runner *)scene;
    const int64_t wake_us = advance_phase(runner, now_us);
    const int64_t attend_us = runner_update_live(runner, now_us);
    return attend_us < wake_us ? attend_us : wake_us;
}

void runner_show_replay(struct runner *runner)
{
    const struct recording *recording = match_recording(&runner->match);
    runner->match.recording.has_end = true; /* so the playback ends there, and does not wait */
    struct match match;
    struct error err;
    if (match_begin_recorded(&match, recording, runner->launch->mode, &err))
        runner->replay = runner_watch(&match, playback_new(recording), runner->session);
    else
        session_report(runner->session, &err);
}

static void end_replay(struct runner *runner)
{
    if (runner->replay)
        runner->replay->type->destroy(runner->replay);
    runner->replay = NULL;
}

static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    struct runner *runner = (struct runner *)scene;
    if (runner->replay) {
        runner->replay->type->handle(runner->replay, event, now_us);
        if (runner->replay->is_done)
            end_replay(runner);
    } else if (!scene->is_done) {
        /* `lag_us` may have changed just before this key, so first bring the match up to it. */
        if (scene->rewinds && runner->session->lag_us > 0)
            advance_play(runner, now_us);
        runner_handle(runner, event, now_us);
    }
}

static void move_ghost(struct runner *runner)
{
    const struct match *match = &runner->match;
    ghost_follow(&runner->ghost, match->status.is_waiting
                                     ? 0
                                     : match->tick - match->ticks_waited + runner->ticks_unseen);
}

static void draw(struct scene *scene, struct canvas *canvas)
{
    struct runner *runner = (struct runner *)scene;
    runner->screen = (struct point){canvas->cols, canvas->rows};
    if (runner->replay) {
        runner->replay->type->draw(runner->replay, canvas);
        return;
    }
    if (!runner_fits(runner) && runner->phase == PHASE_PLAYING)
        runner_enter_phase(runner, PHASE_PAUSED, runner->phase_since_us);
    if (!runner_fits(runner) && runner->phase == PHASE_ATTRACT)
        runner_enter_phase(runner, PHASE_TITLE, runner->phase_since_us);
    prediction_update(&runner->prediction, &runner->match, &runner->controls, runner->screen,
                      runner->ticks_unseen);
    move_ghost(runner);
    runner_draw(runner, canvas);
}

static void destroy(struct scene *scene)
{
    struct runner *runner = (struct runner *)scene;
    end_replay(runner);
    end_attract(runner);
    runner_leave(runner);
    prediction_free(&runner->prediction);
    ghost_free(&runner->ghost);
    source_free(runner->source);
    match_end(&runner->match);
    launch_close(runner->own_launch);
    launch_close(runner->next_level);
    free(runner);
}

static struct runner *create(const struct game *game, struct session *session,
                             enum runner_player player)
{
    static const struct scene_type type = {
        .handle = handle, .advance = advance, .draw = draw, .destroy = destroy};
    struct runner *runner = memory_new(1, sizeof *runner);
    *runner = (struct runner){
        .scene = {.type = &type},
        .session = session,
        .game = game,
        .player = player,
        .phase = player == PLAYER_PERSON ? PHASE_TITLE : PHASE_PLAYING,
        .last_key_us = -1,
        .screen = {80, 24},
        .controls = controls_new(session),
    };
    return runner;
}

/*
 * Games with a chosen seed are ranked apart. A course needs no category for that, since its table's
 * name already covers whatever the seed decides.
 */
struct scene *runner_new(struct launch *launch, struct session *session, struct error *err)
{
    const bool is_seeded = launch->subject.game->kind == GAME_ARCADE &&
                           !options_flag(launch->options, "bot") &&
                           options_source(launch->options, "seed") != FROM_DEFAULT;
    const struct score_category category = {.kind =
                                                is_seeded ? CATEGORY_SEEDED : CATEGORY_ORDINARY};
    return runner_new_in_category(launch, &category, session, err);
}

struct scene *runner_new_in_category(struct launch *launch, const struct score_category *category,
                                     struct session *session, struct error *err)
{
    const enum runner_player player =
        options_flag(launch->options, "bot") ? PLAYER_BOT : PLAYER_PERSON;
    struct runner *runner = create(launch->subject.game, session, player);
    runner->launch = launch;
    runner->category = *category;
    runner->record_path = options_text(launch->options, "record");
    if (runner_prepare(runner, err))
        return &runner->scene;
    destroy(&runner->scene);
    return NULL;
}

struct scene *runner_watch(struct match *match, struct source *source, struct session *session)
{
    struct runner *runner = create(match->game, session, PLAYER_OTHER);
    runner->match = *match;
    runner->source = source;
    *match = (struct match){0};
    runner_fetch_table(runner);
    return &runner->scene;
}

const struct match *runner_match(const struct scene *scene)
{
    return &((const struct runner *)scene)->match;
}

uint64_t runner_game_id(const struct scene *scene)
{
    return ((const struct runner *)scene)->suspension.identity.id;
}

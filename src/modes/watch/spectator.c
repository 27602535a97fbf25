#include "modes/watch/spectator.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/dialog.h"
#include "engine/live/broadcast_reader.h"
#include "engine/live/follower.h"
#include "engine/runner/runner.h"

/* A watcher has no need to aim, so 30 frames a second look as good as 60, at half the cost. */
enum { FRAME_US = 33000, PAUSED_US = 200000, SEARCH_US = 500000 };

/* How long a new watcher is shown the keys. */
enum { HINT_US = 3000000 };

struct spectator {
    struct scene scene;
    struct session *session;
    struct scene *runner;
    const struct follower_news *news; /* the runner's source has it */
    int64_t search_at_us;
    int64_t now_us, hint_until_us; /* the second is 0 until the first advance */
};

static bool follow(struct spectator *spectator, uint64_t id, struct error *err)
{
    struct recording recording;
    struct source *source = follower_new(spectator->session, id, &recording, err);
    if (!source)
        return false;
    struct match match;
    const struct mode *mode = launch_find_mode(spectator->session->modes, recording.header.game);
    const bool begun = match_begin_recorded(&match, &recording, mode, err);
    recording_free(&recording);
    if (!begun) {
        source_free(source);
        return false;
    }
    if (spectator->runner)
        spectator->runner->type->destroy(spectator->runner);
    spectator->news = follower_news(source);
    spectator->runner = runner_watch(&match, source, spectator->session);
    return true;
}

static bool has_ended(const struct spectator *spectator)
{
    return spectator->news->has_left || runner_match(spectator->runner)->status.is_over;
}

static void find_next_game(struct spectator *spectator)
{
    const struct broadcast_status last = spectator->news->status;
    struct broadcast_list games = broadcast_list_games(spectator->session);
    struct error ignored;
    for (size_t i = 0; i < games.count; i++) {
        const struct broadcast_status *game = &games.items[i];
        if (game->id != last.id && strcmp(game->player, last.player) == 0 &&
            follow(spectator, game->id, &ignored))
            break;
    }
    broadcast_list_free(&games);
}

static int64_t advance(struct scene *scene, int64_t now_us)
{
    struct spectator *spectator = (struct spectator *)scene;
    spectator->now_us = now_us;
    if (spectator->hint_until_us == 0)
        spectator->hint_until_us = now_us + HINT_US;
    if (has_ended(spectator) && now_us >= spectator->search_at_us) {
        find_next_game(spectator);
        spectator->search_at_us = now_us + SEARCH_US;
    }
    const int64_t wake_us = spectator->runner->type->advance(spectator->runner, now_us);
    const struct broadcast_status *status = &spectator->news->status;
    const bool is_still =
        status->state != BROADCAST_PLAYING && runner_match(spectator->runner)->tick >= status->tick;
    scene->needs_no_keys = !is_still && !has_ended(spectator) && wake_us != WAKE_NEVER;
    if (has_ended(spectator))
        return now_us + SEARCH_US;
    const int64_t soonest_us = now_us + (is_still ? PAUSED_US : FRAME_US);
    return wake_us > soonest_us ? wake_us : soonest_us;
}

/* A stalled link or a lost focus is no reason to stop following. */
static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    struct scene *runner = ((struct spectator *)scene)->runner;
    if (event->kind != EVENT_INTERRUPTED)
        runner->type->handle(runner, event, now_us);
    scene->is_done = runner->is_done;
}

/* Over the top row of the game. */
static void draw_banner(struct canvas *canvas, const char *player, const char *doing,
                        const char *prompt)
{
    canvas_fill(canvas, (struct rect){0, 0, canvas->cols, 1}, ' ', ink(COLOUR_DEFAULT));
    const int x = canvas_printf(canvas, 0, 0, ink_reverse(COLOUR_ACCENT), " %s %s ", player, doing);
    dialog_prompt(canvas, x + 1, 0, prompt);
}

static void draw(struct scene *scene, struct canvas *canvas)
{
    struct spectator *spectator = (struct spectator *)scene;
    const struct broadcast_status *status = &spectator->news->status;
    const struct match *match = runner_match(spectator->runner);
    spectator->runner->type->draw(spectator->runner, canvas);
    if (has_ended(spectator))
        draw_banner(canvas, status->player, match->status.is_over ? "has finished" : "has left",
                    "Their next game will show here.   {q} back");
    else if (status->state == BROADCAST_PAUSED && match->tick >= status->tick)
        draw_banner(canvas, status->player, "has paused", "{q} back");
    else if (spectator->now_us < spectator->hint_until_us)
        draw_banner(canvas, status->player, "is playing", "{?} keys   {q} back");
}

static void destroy(struct scene *scene)
{
    struct spectator *spectator = (struct spectator *)scene;
    spectator->runner->type->destroy(spectator->runner);
    free(spectator);
}

struct scene *spectator_new(uint64_t id, struct session *session, struct error *err)
{
    static const struct scene_type type = {
        .handle = handle, .advance = advance, .draw = draw, .destroy = destroy};
    struct spectator *spectator = memory_new(1, sizeof *spectator);
    spectator->scene.type = &type;
    spectator->session = session;
    if (follow(spectator, id, err))
        return &spectator->scene;
    free(spectator);
    return NULL;
}

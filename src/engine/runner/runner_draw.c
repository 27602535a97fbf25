/* The game on the screen, and the messages that the runner puts over it during play. */
#include <math.h>

#include "base/maths.h"
#include "engine/dialog.h"
#include "engine/runner/medal_view.h"
#include "engine/runner/runner_state.h"
#include "engine/runner/score_view.h"

static void draw_too_small(const struct runner *runner, struct canvas *canvas)
{
    const struct point least = runner->game->least_size(runner->match.state);
    char text[160];
    snprintf(text, sizeof text, "Too small: %s needs %dx%d, and this is %dx%d. q goes back.",
             runner->game->title, least.x, least.y, canvas->cols, canvas->rows);
    const struct rect all = canvas_bounds(canvas);
    if (canvas_paragraph(canvas, all, ink(COLOUR_WARNING), text) <= canvas->rows)
        return;
    canvas_clear(canvas);
    snprintf(text, sizeof text, "Needs %dx%d", least.x, least.y);
    canvas_paragraph(canvas, all, ink(COLOUR_WARNING), text);
}

/* "BOT x4", "REPLAY 1:23" */
static void describe_watching(const struct runner *runner, char *label, size_t size)
{
    const int speed = runner->clock.speed;
    char pace[16] = "";
    if (speed != 0)
        snprintf(pace, sizeof pace, speed > 0 ? " x%d" : " /%d", 1 << (speed > 0 ? speed : -speed));
    if (runner->source->type->length)
        snprintf(label, size, "%.32s %s%s", runner->source->label,
                 score_clock(runner->match.tick).text, pace);
    else
        snprintf(label, size, "%.32s%s", runner->source->label, pace);
}

void runner_draw_match(const struct runner *runner, const struct match *match,
                       struct canvas *canvas)
{
    char label[96];
    const struct number_text aim = medal_next_text(
        &match->medals, medal_held(&match->medals, &runner->table), runner->game->unit);
    struct game_view view = {
        .best = runner->table.count ? runner->table.scores[0].result : NAN,
        .autofire = runner->controls.autofire,
        .is_unscored = match == &runner->attract,
        .label = match == &runner->attract ? runner->attract_source->label : NULL,
        .next_medal = aim.text[0] && runner->player == PLAYER_PERSON ? aim.text : NULL,
        .ghost = ghost_state(&runner->ghost),
        .ghost_name = runner->ghost.name[0] ? runner->ghost.name : NULL,
    };
    if (runner->player != PLAYER_PERSON) {
        describe_watching(runner, label, sizeof label);
        view.label = label;
    }
    runner->game->draw(runner->prediction.state ? runner->prediction.state : match->state, &view,
                       canvas);
}

struct canvas runner_open_dialog(const struct runner *runner, struct canvas *canvas, int cols,
                                 int rows)
{
    const struct game *game = runner->game;
    const struct rect area = game->play_area ? game->play_area(runner->match.state, runner->screen)
                                             : canvas_bounds(canvas);
    return dialog_open(canvas, area, cols, rows);
}

static void draw_message(const struct runner *runner, struct canvas *canvas, const char *heading,
                         const char *detail, const char *prompt)
{
    const int cols = max_int(dialog_prompt_cols(prompt), detail ? dialog_prompt_cols(detail) : 0);
    struct canvas box = runner_open_dialog(
        runner, canvas, max_int(cols, dialog_prompt_cols(heading)), detail ? 4 : 3);
    canvas_centre_text(&box, 0, ink_bold(COLOUR_DEFAULT), heading);
    if (detail)
        canvas_centre_text(&box, 1, ink(COLOUR_FAINT), detail);
    dialog_centre_prompt(&box, box.rows - 1, prompt);
}

static void draw_question(const struct runner *runner, struct canvas *canvas)
{
    const char *fate = runner->game->kind == GAME_ARCADE ? "This game will be lost."
                                                         : "This attempt will not count.";
    if (runner->game->kind == GAME_ARCADE &&
        runner->suspension.identity.category.kind == CATEGORY_DAILY)
        fate = "Today's attempt will count as it stands.";
    if (runner->question == ACTION_QUIT)
        fate = runner->suspension.is_current ? "It is saved for next time."
               : runner->suspension.path     ? "Its latest moves are not saved."
                                             : "It is not saved.";
    draw_message(runner, canvas,
                 runner->question == ACTION_QUIT ? "Quit this game?" : "Start again?", fate,
                 "{y} yes     {n} no");
}

/* One row, so that a watcher who pauses can still see the game. */
static void draw_playback_bar(const struct runner *runner, struct canvas *canvas)
{
    const struct match *match = &runner->match;
    const bool is_over = runner->phase == PHASE_OVER;
    const char *state = !is_over ? "PAUSED" : match->status.is_over ? "GAME OVER" : "THE END";
    char length[48] = "";
    if (runner->source->type->length)
        snprintf(length, sizeof length, " of %s",
                 score_clock(runner->source->type->length(runner->source)).text);

    canvas_fill(canvas, (struct rect){0, 0, canvas->cols, 1}, ' ', ink(COLOUR_DEFAULT));
    int x = canvas_printf(canvas, 0, 0, ink_reverse(COLOUR_ACCENT), " %s ", state);
    x = canvas_printf(canvas, x, 0, ink(COLOUR_DEFAULT), " %s%s, tick %lld   ",
                      score_clock(match->tick).text, length, (long long)match->tick);
    dialog_prompt(canvas, x, 0,
                  is_over ? "{r} again  {?} keys  {q} back" : "{p} go on  {?} keys  {q} back");

    if (is_over && runner->source_state == SOURCE_ERROR)
        draw_message(runner, canvas, runner->source->failure, runner->source_error.message,
                     "{q} back");
}

static void draw_overlay(const struct runner *runner, struct canvas *canvas)
{
    if (runner->phase == PHASE_PLAYING)
        return;
    if (runner->player != PLAYER_PERSON)
        draw_playback_bar(runner, canvas);
    else if (runner->phase == PHASE_PAUSED)
        draw_message(runner, canvas, "PAUSED", NULL,
                     "{p} go on   {r} restart   {?} keys   {q} quit");
    else if (runner->phase == PHASE_ASKING)
        draw_question(runner, canvas);
    else if (runner->phase == PHASE_INITIALS)
        runner_draw_initials(runner, canvas);
    else
        runner_draw_over(runner, canvas);
}

static void draw_help(const struct runner *runner, struct canvas *canvas)
{
    const struct runner_key_tables own = runner_key_tables(runner);
    const struct key_spec *tables[RUNNER_MOST_KEY_TABLES + 2] = {NULL};
    int count = 0;
    if (runner->player == PLAYER_PERSON)
        tables[count++] = runner->game->keys;
    for (int i = 0; own.tables[i]; i++)
        tables[count++] = own.tables[i];
    keys_draw_help(canvas, tables);
}

void runner_draw(const struct runner *runner, struct canvas *canvas)
{
    if (!runner_fits(runner)) {
        draw_too_small(runner, canvas);
        return;
    }
    if (runner->phase == PHASE_ATTRACT) {
        runner_draw_attract(runner, canvas);
    } else if (runner->phase != PHASE_TITLE) {
        runner_draw_match(runner, &runner->match, canvas);
        if (!runner->shows_help)
            draw_overlay(runner, canvas);
    } else {
        runner_draw_title(runner, canvas);
    }

    if (runner->player == PLAYER_PERSON && runner->phase != PHASE_PLAYING)
        dialog_notice(canvas, runner->session->notice.message[0] ? &runner->session->notice
                                                                 : &runner->hint);
    if (runner->shows_help)
        draw_help(runner, canvas);
}

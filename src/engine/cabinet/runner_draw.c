/* The screens that the runner puts round a game. */
#include <math.h>
#include <string.h>

#include "base/maths.h"
#include "engine/cabinet/runner_state.h"
#include "engine/cabinet/score_view.h"
#include "engine/dialog.h"

enum { TITLE_ROWS = 27, TITLE_PROMPT_ROWS = 6, SHORT_TABLE_ROWS = 3 };
enum { LARGE_SCREEN_COLS = 120, LARGE_SCREEN_ROWS = 45, LARGE_TITLE_ROWS = 40 };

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
    if (runner->player == PLAYER_BOT)
        snprintf(label, size, "BOT%s", pace);
    else
        snprintf(label, size, "REPLAY %s%s", score_clock(runner->match.tick).text, pace);
}

static void draw_match(const struct runner *runner, const struct match *match,
                       struct canvas *canvas)
{
    char label[64];
    struct game_view view = {
        .best = runner->table.count ? runner->table.scores[0].result : NAN,
        .autofire = runner->controls.autofire,
        .is_unscored = match == &runner->attract,
        .label = match == &runner->attract ? "DEMO" : NULL,
    };
    if (runner->player != PLAYER_PERSON) {
        describe_watching(runner, label, sizeof label);
        view.label = label;
    }
    runner->game->draw(match->state, &view, canvas);
}

static struct canvas open_dialog(const struct runner *runner, struct canvas *canvas, int cols,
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
    struct canvas box = open_dialog(runner, canvas, cols, detail ? 4 : 3);
    canvas_centre_text(&box, 0, ink_bold(COLOUR_DEFAULT), heading);
    if (detail)
        canvas_centre_text(&box, 1, ink(COLOUR_FAINT), detail);
    dialog_centre_prompt(&box, box.rows - 1, prompt);
}

static void draw_offer(const struct runner *runner, struct canvas *canvas, int y)
{
    const struct match *offer = &runner->offer;
    char resume[96];
    snprintf(resume, sizeof resume, "Resume (%s points, %s played)",
             score_text(offer->status.results[0], runner->game->unit).text,
             score_clock(offer->tick).text);
    const char *const choices[CHOICE_COUNT] = {
        [CHOICE_RESUME] = resume,
        [CHOICE_NEW_GAME] =
            runner->offer_gives_way ? "New game, in its place" : "New game, and keep that one",
        [CHOICE_DELETE] = "Delete the saved game",
    };
    const int cols = max_int((int)strlen(resume), (int)strlen(choices[CHOICE_NEW_GAME]));
    for (int i = 0; i < CHOICE_COUNT; i++) {
        const bool is_chosen = i == (int)runner->choice;
        canvas_printf(canvas, (canvas->cols - cols - 4) / 2, y + i,
                      is_chosen ? ink_reverse(COLOUR_ACCENT) : ink(COLOUR_DEFAULT), "%c %-*s  ",
                      is_chosen ? '>' : ' ', cols, choices[i]);
    }
}

static void describe_best(const struct runner *runner, char *text, size_t size)
{
    const struct score_table *table = &runner->table;
    const struct score *best = &table->scores[0];
    const bool is_named = strcmp(best->initials, SCORE_NOBODY) != 0;
    if (table->count == 0)
        snprintf(text, size, "%s", table->name);
    else
        snprintf(text, size, "%s: best %s%s%s", table->name,
                 score_text(best->result, table->unit).text, is_named ? " by " : "",
                 is_named ? best->initials : "");
}

static void draw_full_title(const struct runner *runner, struct canvas *canvas)
{
    /* On a tall screen the prompt stays near the picture. */
    const bool is_large = canvas->cols >= LARGE_SCREEN_COLS && canvas->rows >= LARGE_SCREEN_ROWS;
    struct rect rest =
        rect_centred(canvas_bounds(canvas), canvas->cols, is_large ? LARGE_TITLE_ROWS : TITLE_ROWS);
    struct canvas foot = canvas_window(canvas, rect_take_bottom(&rest, TITLE_PROMPT_ROWS));
    struct canvas head = canvas_window(canvas, rest);
    runner->game->draw_title(runner->match.state, &head);

    dialog_centre_prompt(&foot, 0,
                         runner->controls.runs_without_shift
                             ? "{arrows wasd hjkl} run   with {Shift} step   {space} stop, fire"
                             : "{arrows wasd hjkl} step   with {Shift} run   {space} stop, fire");
    char line[256];
    snprintf(line, sizeof line, "%s{f} autofire %s   {p} pause   {?} keys   {q} back",
             runner->controls.uses_mouse ? "{mouse} aim   " : "",
             runner->controls.autofire ? "on" : "off");
    dialog_centre_prompt(&foot, 1, line);

    if (runner->offer.state) {
        draw_offer(runner, &foot, 3);
        return;
    }
    dialog_centre_prompt(&foot, 3,
                         options_find(runner->launch->options, "players")
                             ? "Press {Enter} or {space} to play, or {2} for two players"
                             : "Press {Enter} or {space} to play");
    describe_best(runner, line, sizeof line);
    canvas_centre_text(&foot, 4, ink(COLOUR_FAINT), line);
}

/* A game with no title picture shows its opening position, under a card of its controls. */
static void draw_title_card(const struct runner *runner, struct canvas *canvas)
{
    static const char prompt[] = "{Enter} or {space} starts   {q} back";
    char best[256];
    describe_best(runner, best, sizeof best);
    int key_cols = 0, help_cols = 0, rows = 0;
    for (const struct key_spec *key = runner->game->keys; key && key->keys; key++)
        if (key->help) {
            key_cols = max_int(key_cols, (int)strlen(key->keys));
            help_cols = max_int(help_cols, (int)strlen(key->help));
            rows++;
        }

    draw_match(runner, &runner->match, canvas);
    const int cols = max_int(key_cols + 2 + help_cols, dialog_prompt_cols(prompt));
    struct canvas box =
        open_dialog(runner, canvas, max_int(cols, dialog_prompt_cols(best)), rows + 5);
    canvas_centre_text(&box, 0, ink_bold(COLOUR_DEFAULT), runner->game->title);
    canvas_centre_text(&box, 1, ink(COLOUR_FAINT), best);
    const int x = max_int((box.cols - key_cols - 2 - help_cols) / 2, 0);
    int y = 3;
    for (const struct key_spec *key = runner->game->keys; key && key->keys; key++)
        if (key->help) {
            canvas_text(&box, x, y, ink_bold(COLOUR_ACCENT), key->keys);
            canvas_text(&box, x + key_cols + 2, y++, ink(COLOUR_DEFAULT), key->help);
        }
    dialog_centre_prompt(&box, box.rows - 1, prompt);
}

static void draw_attract(const struct runner *runner, struct canvas *canvas)
{
    draw_match(runner, &runner->attract, canvas);
    const int places = runner->table.count;
    struct canvas box = open_dialog(runner, canvas, SCORE_TABLE_COLS, places ? places + 3 : 1);
    if (places)
        canvas_centre_text(&box, 0, ink_bold(COLOUR_DEFAULT), "HIGH SCORES");
    score_table_draw(&runner->table, 0, &box, (struct rect){0, 1, box.cols, places});
    dialog_centre_prompt(&box, box.rows - 1, "Press {Enter} to play");
}

static void draw_question(const struct runner *runner, struct canvas *canvas)
{
    const char *fate = "This attempt will not count.";
    if (runner->match.is_recorded && runner->question == ACTION_QUIT)
        fate = runner->suspension.path ? "It is saved for next time." : "It is not saved.";
    else if (runner->match.is_recorded)
        fate = "This game will be lost.";
    draw_message(runner, canvas,
                 runner->question == ACTION_QUIT ? "Quit this game?" : "Start again?", fate,
                 "{y} yes     {n} no");
}

static void draw_initials(const struct runner *runner, struct canvas *canvas)
{
    static const char *const places[SCORE_PLACES] = {"first", "second", "third",   "fourth",
                                                     "fifth", "sixth",  "seventh", "eighth"};
    const struct game_status *status = &runner->match.status;
    const double result = status->results[runner->entering];
    char who[32] = "", line[128];
    if (status->players > 1)
        snprintf(who, sizeof who, "Player %d: ", runner->entering + 1);
    snprintf(line, sizeof line, "%s%s takes %s place", who,
             score_text(result, runner->game->unit).text, places[max_int(runner_place(runner), 0)]);

    struct canvas box = open_dialog(runner, canvas, 40, 7);
    canvas_centre_text(&box, 0, ink_bold(COLOUR_BAD), "GAME OVER");
    canvas_centre_text(&box, 2, ink_bold(COLOUR_GOOD), line);
    initials_draw(&runner->initials, &box, 4);
    dialog_centre_prompt(&box, 6, "Type your initials, then {Enter}");
}

static void describe_results(const struct runner *runner, char *text, size_t size)
{
    const struct game_status *status = &runner->match.status;
    const char *unit = runner->game->unit;
    const bool is_best = runner->table.count > 1 && runner->entered[0].id &&
                         score_table_find(&runner->table, runner->entered[0].id) == 0;
    if (status->players > 1)
        snprintf(text, size, "Player 1: %s   Player 2: %s",
                 score_text(status->results[0], unit).text,
                 score_text(status->results[1], unit).text);
    else
        snprintf(text, size, "%s%s%s", score_text(status->results[0], unit).text,
                 unit[0] ? "" : " points", is_best ? ": a new best!" : "");
}

static void draw_over(const struct runner *runner, struct canvas *canvas)
{
    const struct game_status *status = &runner->match.status;
    const bool is_scored = !runner->game->unit[0];
    const char *heading = is_scored || !status->verdict[0] ? "GAME OVER" : status->verdict;
    unsigned marked = 0;
    int places = is_scored ? SCORE_PLACES : min_int(runner->table.count, SHORT_TABLE_ROWS);
    for (int player = 0; player < 2; player++) {
        const int place = score_table_find(&runner->table, runner->entered[player].id);
        if (runner->entered[player].id && place != SCORE_UNPLACED) {
            marked |= 1U << place;
            places = max_int(places, place + 1);
        }
    }

    char results[128] = "";
    if (status->is_ranked)
        describe_results(runner, results, sizeof results);
    const char *prompt = runner->next_level ? "{n} next level   {Enter} play again   {q} back"
                                            : "{Enter} play again   {q} back";
    const int cols = max_int(max_int(SCORE_TABLE_COLS, dialog_prompt_cols(prompt)),
                             max_int((int)strlen(results), (int)strlen(heading)));
    const int table_y = results[0] ? 3 : 2;
    struct canvas box = open_dialog(runner, canvas, cols, table_y + (places ? places + 1 : 0) + 1);
    canvas_centre_text(&box, 0, ink_bold(status->is_won ? COLOUR_GOOD : COLOUR_BAD), heading);
    canvas_centre_text(&box, 1, ink_bold(COLOUR_DEFAULT), results);
    const int x = (box.cols - SCORE_TABLE_COLS) / 2;
    score_table_draw(&runner->table, marked, &box,
                     (struct rect){x, table_y, SCORE_TABLE_COLS, places});
    dialog_centre_prompt(&box, box.rows - 1, prompt);
}

/* One row, so that a watcher who pauses can still see the game. */
static void draw_transport(const struct runner *runner, struct canvas *canvas)
{
    const struct match *match = &runner->match;
    const bool is_over = runner->phase == PHASE_OVER;
    const char *state = !is_over ? "PAUSED" : match->status.is_over ? "GAME OVER" : "THE END";
    char length[48] = "";
    if (runner->player == PLAYER_RECORDING)
        snprintf(length, sizeof length, " of %s",
                 score_clock(playback_length(&runner->playback)).text);

    canvas_fill(canvas, (struct rect){0, 0, canvas->cols, 1}, ' ', ink(COLOUR_DEFAULT));
    int x = canvas_printf(canvas, 0, 0, ink_reverse(COLOUR_ACCENT), " %s ", state);
    x = canvas_printf(canvas, x, 0, ink(COLOUR_DEFAULT), " %s%s, tick %lld   ",
                      score_clock(match->tick).text, length, (long long)match->tick);
    dialog_prompt(canvas, x, 0,
                  is_over ? "{r} again  {?} keys  {q} back" : "{p} go on  {?} keys  {q} back");

    struct error departure;
    if (is_over && runner->playback.has_departed) {
        playback_explain(&runner->playback, &departure);
        draw_message(runner, canvas, "The recording does not check", departure.message, "{q} back");
    }
}

static void draw_overlay(const struct runner *runner, struct canvas *canvas)
{
    if (runner->phase == PHASE_PLAYING)
        return;
    if (runner->player != PLAYER_PERSON)
        draw_transport(runner, canvas);
    else if (runner->phase == PHASE_PAUSED)
        draw_message(runner, canvas, "PAUSED", NULL,
                     "{p} go on   {r} restart   {?} keys   {q} quit");
    else if (runner->phase == PHASE_ASKING)
        draw_question(runner, canvas);
    else if (runner->phase == PHASE_INITIALS)
        draw_initials(runner, canvas);
    else
        draw_over(runner, canvas);
}

static void draw_help(const struct runner *runner, struct canvas *canvas)
{
    const bool is_person = runner->player == PLAYER_PERSON;
    const struct key_spec *tables[4] = {NULL};
    int count = 0;
    if (is_person && runner->game->keys)
        tables[count++] = runner->game->keys;
    if (is_person && runner->game->has_autofire)
        tables[count++] = runner_arcade_keys;
    tables[count] = is_person ? runner_keys : runner_watch_keys;
    keys_draw_help(canvas, tables);
}

void runner_draw(const struct runner *runner, struct canvas *canvas)
{
    if (!runner_fits(runner)) {
        draw_too_small(runner, canvas);
        return;
    }
    if (runner->phase == PHASE_ATTRACT) {
        draw_attract(runner, canvas);
    } else if (runner->phase != PHASE_TITLE) {
        draw_match(runner, &runner->match, canvas);
        if (!runner->shows_help)
            draw_overlay(runner, canvas);
    } else if (runner->game->draw_title) {
        draw_full_title(runner, canvas);
    } else {
        draw_title_card(runner, canvas);
    }

    if (runner->player == PLAYER_PERSON && runner->phase != PHASE_PLAYING)
        dialog_notice(canvas, &runner->session->notice);
    if (runner->shows_help)
        draw_help(runner, canvas);
}

/* The screens before a game: its title, the offer to resume, and the attract mode. */
#include <string.h>

#include "base/maths.h"
#include "engine/dialog.h"
#include "engine/runner/medal_view.h"
#include "engine/runner/runner_state.h"
#include "engine/runner/score_view.h"

enum { TITLE_ROWS = 27, TITLE_PROMPT_ROWS = 6 };
enum { LARGE_SCREEN_COLS = 120, LARGE_SCREEN_ROWS = 40, LARGE_TITLE_ROWS = 40 };

static void draw_saved_choices(const struct runner *runner, struct canvas *canvas, int y)
{
    const struct match *saved = &runner->saved;
    char resume[96];
    const struct number_text result = score_text(saved->status.results[0], runner->game->unit);
    if (runner->game->kind == GAME_ARCADE)
        snprintf(resume, sizeof resume, "Resume (%s points, %s played)", result.text,
                 score_clock(saved->tick).text);
    else
        snprintf(resume, sizeof resume, "Resume (at %s)", result.text);
    char new_game[64] = "New game, and keep that one";
    if (runner_new_game_replaces_saved(runner))
        snprintf(new_game, sizeof new_game, "New game, in its place");
    else if (runner->replaced_path)
        snprintf(new_game, sizeof new_game, "New game; deletes the %s of %d saved",
                 runner->game->kind == GAME_ARCADE ? "lowest-scoring" : "oldest",
                 SUSPENDED_GAMES_MOST);
    const char *const choices[CHOICE_COUNT] = {
        [CHOICE_RESUME] = resume,
        [CHOICE_NEW_GAME] = new_game,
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
                 is_named ? score_name(best) : "");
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

    dialog_centre_prompt(&foot, 0, controls_prompt(&runner->controls, runner->session));
    const bool has_mouse = runner->controls.uses_mouse && !runner->session->terminal.lacks_mouse;
    char line[256];
    snprintf(line, sizeof line, "%s{f} autofire %s   {p} pause   {?} keys   {q} back",
             has_mouse ? "{click} for mouse   " : "", runner->controls.autofire ? "on" : "off");
    dialog_centre_prompt(&foot, 1, line);

    if (runner->saved.state) {
        draw_saved_choices(runner, &foot, 3);
        return;
    }
    dialog_centre_prompt(&foot, 3,
                         runner_allows_two(runner)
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

    runner_draw_match(runner, &runner->match, canvas);
    const struct medals *medals = &runner->match.medals;
    const int cols =
        max_int(max_int(key_cols + 2 + help_cols, dialog_prompt_cols(prompt)),
                max_int(dialog_prompt_cols(best), medal_row_cols(medals, runner->game->unit)));
    int y = 3 + medals_exist(medals);
    struct canvas box = runner_open_dialog(runner, canvas, cols,
                                           y + rows + 1 + (runner->saved.state ? CHOICE_COUNT : 1));
    canvas_centre_text(&box, 0, ink_bold(COLOUR_DEFAULT), runner->game->title);
    canvas_centre_text(&box, 1, ink(COLOUR_FAINT), best);
    medal_draw_row(&box, 2, medals, medal_held(medals, &runner->table), runner->game->unit);
    const int x = max_int((box.cols - key_cols - 2 - help_cols) / 2, 0);
    for (const struct key_spec *key = runner->game->keys; key && key->keys; key++)
        if (key->help) {
            canvas_text(&box, x, y, ink_bold(COLOUR_ACCENT), key->keys);
            canvas_text(&box, x + key_cols + 2, y++, ink(COLOUR_DEFAULT), key->help);
        }
    if (runner->saved.state)
        draw_saved_choices(runner, &box, box.rows - CHOICE_COUNT);
    else
        dialog_centre_prompt(&box, box.rows - 1, prompt);
}

void runner_draw_title(const struct runner *runner, struct canvas *canvas)
{
    if (runner->game->draw_title)
        draw_full_title(runner, canvas);
    else
        draw_title_card(runner, canvas);
}

void runner_draw_attract(const struct runner *runner, struct canvas *canvas)
{
    runner_draw_match(runner, &runner->attract, canvas);
    const int places = runner->table.count;
    struct canvas box = runner_open_dialog(runner, canvas, score_table_cols(&runner->table),
                                           places ? places + 3 : 1);
    if (places)
        canvas_centre_text(&box, 0, ink_bold(COLOUR_DEFAULT), "HIGH SCORES");
    score_table_draw(&runner->table, places, 0, &box, (struct rect){0, 1, box.cols, places});
    dialog_centre_prompt(&box, box.rows - 1, "Press {Enter} to play");
}

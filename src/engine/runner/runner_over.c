/* The screens after a game: the entry of initials, and the results. */
#include <string.h>

#include "base/maths.h"
#include "engine/dialog.h"
#include "engine/runner/medal_view.h"
#include "engine/runner/runner_state.h"
#include "engine/runner/score_view.h"

enum { SHORT_TABLE_ROWS = 3 };

/* "3:25 played, wave 14, accuracy 62%". A course has its verdict instead. */
static void describe_play(const struct runner *runner, int player, char *text, size_t size)
{
    const struct match *match = &runner->match;
    char own[64] = "";
    if (runner->game->describe_play)
        runner->game->describe_play(match->state, player, own, sizeof own);
    snprintf(text, size, "%s played%s%s", score_clock(match->tick).text, own[0] ? ", " : "", own);
}

void runner_draw_initials(const struct runner *runner, struct canvas *canvas)
{
    static const char *const places[SCORE_PLACES] = {"first", "second", "third",   "fourth",
                                                     "fifth", "sixth",  "seventh", "eighth"};
    const struct game_status *status = &runner->match.status;
    const double result = status->results[runner->entering];
    char who[32] = "", line[128];
    if (status->players > 1)
        snprintf(who, sizeof who, "Player %d: ", runner->entering + 1);
    snprintf(line, sizeof line, "%s%s takes %s place", who,
             score_text(result, runner->game->unit).text,
             places[max_int(runner_entering_place(runner), 0)]);

    struct canvas box = runner_open_dialog(runner, canvas, 44, 8);
    canvas_centre_text(&box, 0, ink_bold(COLOUR_BAD), "GAME OVER");
    canvas_centre_text(&box, 2, ink_bold(COLOUR_GOOD), line);
    describe_play(runner, runner->entering, line, sizeof line);
    canvas_centre_text(&box, 3, ink(COLOUR_DEFAULT), line);
    if (runner->ignore_controls_until_us)
        return;
    initials_draw(&runner->initials, &box, 5);
    dialog_centre_prompt(&box, 7, "Type your initials, then {Enter}");
}

static void describe_results(const struct runner *runner, char *text, size_t size)
{
    const struct game_status *status = &runner->match.status;
    const char *unit = runner->game->unit;
    const struct score_table *table = &runner->table;
    const uint64_t id = runner->entered[0].id;
    const char *praise = "";
    const enum medal medal = match_medal(&runner->match);
    char award[32];
    snprintf(award, sizeof award, ": a %s medal!", medal_name(medal));
    if (medal > runner->medal_before)
        praise = award;
    else if (id && table->count > 1 && score_table_find(table, id) == 0)
        praise = ": a new best!";
    else if (id && table->own_rank > 0 && table->own.id == id)
        praise = ": your best!";
    if (status->players > 1)
        snprintf(text, size, "Player 1: %s   Player 2: %s",
                 score_text(status->results[0], unit).text,
                 score_text(status->results[1], unit).text);
    else
        snprintf(text, size, "%s%s%s", score_text(status->results[0], unit).text,
                 runner->game->kind == GAME_ARCADE ? " points" : "", praise);
}

void runner_draw_over(const struct runner *runner, struct canvas *canvas)
{
    const struct game_status *status = &runner->match.status;
    const bool is_arcade = runner->game->kind == GAME_ARCADE;
    const char *heading = is_arcade || !status->verdict[0] ? "GAME OVER" : status->verdict;
    unsigned marked = 0;
    int places = is_arcade ? SCORE_PLACES : min_int(runner->table.count, SHORT_TABLE_ROWS);
    for (int player = 0; player < 2; player++) {
        const int place = score_table_find(&runner->table, runner->entered[player].id);
        if (runner->entered[player].id && place != SCORE_UNPLACED) {
            marked |= 1U << place;
            places = max_int(places, place + 1);
        }
    }

    if (!marked && runner->table.own_rank > 0 && runner->table.own_rank <= places)
        marked = 1U << (runner->table.own_rank - 1);

    char results[128] = "";
    if (status->is_ranked)
        describe_results(runner, results, sizeof results);
    const char *prompt = runner->next_level
                             ? "{v} replay   {n} next level   {Enter} play again   {q} back"
                             : "{v} replay   {Enter} play again   {q} back";
    const int table_cols = score_table_cols(&runner->table);
    const int table_rows = places + score_table_adds_own(&runner->table, places);
    const struct medals *medals = &runner->match.medals;
    const int cols = max_int(max_int(max_int(table_cols, dialog_prompt_cols(prompt)),
                                     max_int((int)strlen(results), (int)strlen(heading))),
                             medal_row_cols(medals, runner->game->unit));
    const int play_rows = is_arcade ? status->players : 0;
    const int medal_y = results[0] ? 3 : 2;
    const int table_y = medal_y + play_rows + (medals_exist(medals) ? 2 : 0);
    struct canvas box =
        runner_open_dialog(runner, canvas, cols, table_y + (table_rows ? table_rows + 1 : 0) + 1);
    canvas_centre_text(&box, 0, ink_bold(status->is_won ? COLOUR_GOOD : COLOUR_BAD), heading);
    canvas_centre_text(&box, 1, ink_bold(COLOUR_DEFAULT), results);
    for (int player = 0; player < play_rows; player++) {
        describe_play(runner, player, results, sizeof results);
        canvas_centre_text(&box, 2 + player, ink(COLOUR_DEFAULT), results);
    }
    medal_draw_row(&box, medal_y, medals, medal_held(medals, &runner->table), runner->game->unit);
    score_table_draw(&runner->table, places, marked, &box,
                     (struct rect){(box.cols - table_cols) / 2, table_y, table_cols, table_rows});
    dialog_centre_prompt(&box, box.rows - 1, prompt);
}

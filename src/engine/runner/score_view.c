#include "engine/runner/score_view.h"

#include "base/maths.h"
#include "base/utf8.h"

enum { LONGEST_SHOWN_NAME = 16, RESULT_COLS = 11 };

struct number_text score_text(double result, const char *unit)
{
    struct number_text shown;
    if (unit[0])
        snprintf(shown.text, sizeof shown.text, "%.2f %s", result, unit);
    else
        snprintf(shown.text, sizeof shown.text, "%.0f", result);
    return shown;
}

struct number_text score_clock(int64_t ticks)
{
    const int seconds = (int)(ticks / TICKS_PER_SECOND);
    struct number_text shown;
    if (seconds < 3600)
        snprintf(shown.text, sizeof shown.text, "%d:%02d", seconds / 60, seconds % 60);
    else
        snprintf(shown.text, sizeof shown.text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    return shown;
}

void score_columns_fit(struct score_columns *columns, const struct score *score, int rank)
{
    const int name = min_int((int)utf8_length(score_name(score)), LONGEST_SHOWN_NAME);
    columns->rank = max_int(columns->rank, snprintf(NULL, 0, "%d", rank));
    columns->name = max_int(columns->name, name);
}

int score_row_cols(struct score_columns columns)
{
    return columns.rank + columns.name + RESULT_COLS + 19;
}

void score_draw(const struct score *score, int rank, const char *unit, struct score_columns columns,
                bool is_marked, struct canvas *canvas)
{
    const struct ink text =
        is_marked ? ink_bold(COLOUR_ACCENT) : ink(rank == 1 ? COLOUR_YELLOW : COLOUR_DEFAULT);
    int x =
        canvas_printf(canvas, 0, 0, text, "%c %*d  ", is_marked ? '>' : ' ', columns.rank, rank);
    struct canvas name = canvas_window(canvas, (struct rect){x, 0, columns.name, 1});
    canvas_text(&name, 0, 0, text, score_name(score));
    x = canvas_printf(canvas, x + columns.name + 1, 0, text, "%*s", RESULT_COLS,
                      score_text(score->result, unit).text);
    canvas_text(canvas, x + 2, 0, is_marked ? text : ink(COLOUR_FAINT), score->date);
}

bool score_table_adds_own(const struct score_table *table, int places)
{
    return table->own_rank > places;
}

static struct score_columns columns_of(const struct score_table *table)
{
    struct score_columns columns = SCORE_LEAST_COLUMNS;
    for (int place = 0; place < table->count; place++)
        score_columns_fit(&columns, &table->scores[place], place + 1);
    if (table->own_rank > 0)
        score_columns_fit(&columns, &table->own, table->own_rank);
    return columns;
}

int score_table_cols(const struct score_table *table)
{
    return score_row_cols(columns_of(table));
}

void score_table_draw(const struct score_table *table, int places, unsigned marked,
                      struct canvas *canvas, struct rect area)
{
    const struct score_columns columns = columns_of(table);
    for (int place = 0; place < places; place++) {
        struct canvas row = canvas_window(canvas, rect_take_top(&area, 1));
        if (place < table->count)
            score_draw(&table->scores[place], place + 1, table->unit, columns, marked >> place & 1U,
                       &row);
        else
            canvas_printf(&row, 0, 0, ink(COLOUR_FAINT), "  %*d", columns.rank, place + 1);
    }
    struct canvas row = canvas_window(canvas, area);
    if (score_table_adds_own(table, places))
        score_draw(&table->own, table->own_rank, table->unit, columns, true, &row);
}

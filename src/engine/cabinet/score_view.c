#include "engine/cabinet/score_view.h"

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

void score_draw(const struct score_table *table, int place, bool is_marked, struct canvas *canvas,
                int y)
{
    if (place >= table->count) {
        canvas_printf(canvas, 0, y, ink(COLOUR_FAINT), "  %d", place + 1);
        return;
    }
    const struct score *score = &table->scores[place];
    const struct ink text =
        is_marked ? ink_bold(COLOUR_ACCENT) : ink(place == 0 ? COLOUR_YELLOW : COLOUR_DEFAULT);
    const int x =
        canvas_printf(canvas, 0, y, text, "%c %d  %-3s %11s", is_marked ? '>' : ' ', place + 1,
                      score->initials, score_text(score->result, table->unit).text);
    canvas_text(canvas, x + 2, y, is_marked ? text : ink(COLOUR_FAINT), score->date);
}

void score_table_draw(const struct score_table *table, unsigned marked, struct canvas *canvas,
                      struct rect area)
{
    struct canvas window = canvas_window(canvas, area);
    for (int place = 0; place < SCORE_PLACES; place++)
        score_draw(table, place, marked >> place & 1U, &window, place);
}

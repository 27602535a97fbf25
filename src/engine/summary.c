#include "engine/summary.h"

#include <stdarg.h>

#include "base/maths.h"

enum { GAP = 3 };

static void add_item(struct summary *summary, enum colour colour, bool is_note, const char *format,
                     va_list args) PRINTF_LIKE(4, 0);

static void add_item(struct summary *summary, enum colour colour, bool is_note, const char *format,
                     va_list args)
{
    if (summary->count == SUMMARY_MOST_ITEMS)
        return;
    struct summary_item *item = &summary->items[summary->count++];
    vsnprintf(item->text, sizeof item->text, format, args);
    item->colour = colour;
    item->is_note = is_note;
}

void summary_add(struct summary *summary, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add_item(summary, COLOUR_DEFAULT, false, format, args);
    va_end(args);
}

void summary_note(struct summary *summary, enum colour colour, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add_item(summary, colour, true, format, args);
    va_end(args);
}

void summary_of_study(const struct study *study, const void *result, const struct study_view *view,
                      struct summary *summary)
{
    study->summarise(result, view, summary);
    if (view->title && view->title[0])
        summary_add(summary, "title \"%s\"", view->title);
}

int summary_write(const struct summary *summary, struct drawing *drawing, struct rect area)
{
    int rows = 0;
    int free_from = area.cols; /* on the last row */
    for (int i = 0; i < summary->count; i++) {
        const struct summary_item *item = &summary->items[i];
        const int length = floor_int(ceil(drawing_text_width(drawing, item->text)));
        if (!item->is_note && rows > 0 && free_from + length <= area.cols) {
            if (rows <= area.rows)
                draw_text(drawing, &(struct rect){area.x + free_from, area.y + rows - 1, length, 1},
                          STYLE(item->colour), "%s", item->text);
            free_from += length + GAP;
            continue;
        }
        const struct rect rest = {area.x, area.y + rows, area.cols, max_int(area.rows - rows, 0)};
        rows += draw_paragraph(drawing, rest, STYLE(item->colour), item->text);
        free_from = item->is_note ? area.cols : length + GAP;
    }
    return rows;
}

int summary_draw(const struct summary *summary, struct canvas *canvas, struct rect area)
{
    struct drawing *drawing = drawing_on_canvas(canvas);
    const int rows = summary_write(summary, drawing, area);
    drawing_free(drawing);
    return rows;
}

int summary_rows(const struct summary *summary, int cols)
{
    struct canvas nowhere = {0};
    return summary_draw(summary, &nowhere, (struct rect){0, 0, cols, 0});
}

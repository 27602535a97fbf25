#include "plot/legend.h"

#include <string.h>

#include "base/maths.h"

enum { GAP = 2, LINE_COLS = 3, RAMP_COLS = 8 };

static int text_cols(const struct drawing *drawing, const char *text)
{
    return floor_int(ceil(drawing_text_width(drawing, text)));
}

static int swatch_cols(const struct drawing *drawing, const struct plot_series *series)
{
    const struct canvas *canvas = drawing_canvas(drawing);
    if (series->form == FORM_RAMP)
        return canvas && !canvas_has_pixels(canvas)
                   ? max_int(series->glyphs ? (int)strlen(series->glyphs) : 0, 6)
                   : RAMP_COLS;
    if (series->form == FORM_LINE || (series->form == FORM_HORIZONTAL && !canvas))
        return LINE_COLS;
    return canvas ? 1 : 2;
}

static int entry_cols(const struct drawing *drawing, const struct plot_series *series)
{
    const int cols = swatch_cols(drawing, series) + 1 + text_cols(drawing, series->label);
    if (series->form != FORM_RAMP)
        return cols;
    return cols + 2 + text_cols(drawing, series->low) + text_cols(drawing, series->high);
}

struct swatch {
    const struct plot_series *series;
    int cols;
};

static struct field_tint swatch_tint(const void *context, struct vec2 at)
{
    const struct swatch *swatch = context;
    const struct plot_series *series = swatch->series;
    return series->form == FORM_RAMP
               ? tint_ramp(series->style.colour, at.x / swatch->cols, series->glyphs)
               : tint_flat(series->style);
}

static void draw_swatch(struct drawing *drawing, struct rect area, const struct plot_series *series)
{
    const struct pane pane = pane_of_cells(drawing, area);
    const bool is_figure = drawing_is_figure(drawing);
    const double inset = is_figure ? 0.2 : 0.0;
    const struct box box = {{0.0, inset}, {area.cols, 1.0 - inset}};
    const double y = is_figure ? 0.5 : series->style.line == LINE_DOTS ? 0.45 : 0.55;

    if (series->form == FORM_LINE)
        draw_line(&pane, series->style, vec2(0.01, y), vec2(area.cols - 0.01, y));
    else if (series->form == FORM_HORIZONTAL)
        draw_rule(&pane, STYLE(series->style.colour, .line = LINE_DOTS), vec2(0.0, y),
                  vec2(area.cols, y));
    else if (series->form == FORM_MARKS)
        draw_mark(&pane, series->style, box_centre(box));
    else if (series->form == FORM_PATCH)
        draw_box(&pane, series->style, box);
    else if (series->form == FORM_DISC)
        draw_disc(&(struct pane){drawing, {area, {0.0, 0.0}, {1.0, 0.5}}, false, false},
                  series->style, vec2(0.0, 0.0), 0.6);
    else
        draw_field(&pane, &(struct draw_field){swatch_tint, &(struct swatch){series, area.cols},
                                               box, .is_overlay = series->form == FORM_OVERLAY});
}

static void draw_entry(struct drawing *drawing, struct rect row, const struct plot_series *series)
{
    const struct style plain = STYLE(COLOUR_DEFAULT);
    if (series->form == FORM_RAMP) {
        draw_text(drawing, &row, plain, "%s", series->label);
        rect_take_left(&row, 1);
        draw_text(drawing, &row, plain, "%s", series->low);
        rect_take_left(&row, 1);
    }
    draw_swatch(drawing, rect_take_left(&row, swatch_cols(drawing, series)), series);
    rect_take_left(&row, 1);
    draw_text(drawing, &row, plain, "%s", series->form == FORM_RAMP ? series->high : series->label);
}

/* Moves `*next` to where an entry of so many columns goes, returns that, and steps past it. */
static struct point place_entry(struct point *next, int entry, int cols)
{
    if (next->x > 0 && next->x + entry > cols)
        *next = (struct point){0, next->y + 1};
    const struct point place = *next;
    next->x += entry + GAP;
    return place;
}

int legend_width(const struct drawing *drawing, const struct plot_series *series, size_t count)
{
    int width = 0;
    for (size_t i = 0; i < count; i++)
        if (series[i].label)
            width += entry_cols(drawing, &series[i]) + GAP;
    return max_int(width - GAP, 0);
}

int legend_rows(const struct drawing *drawing, int cols, const struct plot_series *series,
                size_t count)
{
    struct point next = {0, 0};
    for (size_t i = 0; i < count; i++)
        if (series[i].label)
            place_entry(&next, entry_cols(drawing, &series[i]), cols);
    return next.y + (next.x > 0);
}

void legend_draw(struct drawing *drawing, struct rect area, const struct plot_series *series,
                 size_t count)
{
    struct point next = {0, 0};
    for (size_t i = 0; i < count; i++) {
        if (!series[i].label)
            continue;
        const struct point at = place_entry(&next, entry_cols(drawing, &series[i]), area.cols);
        if (at.y < area.rows)
            draw_entry(drawing, (struct rect){area.x + at.x, area.y + at.y, area.cols - at.x, 1},
                       &series[i]);
    }
}

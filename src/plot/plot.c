#include "plot/plot.h"

#include <string.h>

#include "base/maths.h"
#include "base/utf8.h"
#include "canvas/blocks.h"
#include "plot/ticks.h"

/* Columns for the labels of the y axis, and for the sample of a stroke in the legend. */
enum { GUTTER = 6, SWATCH = 3 };

static struct vec2 point_of(const struct series *series, size_t index)
{
    const size_t offset = index * (series->stride / sizeof(double));
    return vec2(series->x[offset],
                series->y[offset] * (series->y_unit != 0.0 ? series->y_unit : 1.0));
}

struct box plot_range(const struct series *series, size_t count)
{
    struct box range = box_empty();
    for (size_t s = 0; s < count; s++) {
        for (size_t i = 0; i < series[s].count; i++) {
            const struct vec2 point = point_of(&series[s], i);
            if (!isfinite(point.x) || !isfinite(point.y))
                continue;
            if (point.x < range.low.x || point.x > range.high.x || point.y < range.low.y ||
                point.y > range.high.y)
                range = box_including(range, point);
        }
    }
    const double room = 0.01 * fmax(box_size(range).y, 0.0);
    range.low.y -= room;
    range.high.y += room;
    return range;
}

static int legend_width(const struct series *series, size_t count)
{
    int width = 0;
    for (size_t i = 0; i < count; i++)
        if (series[i].label)
            width += (series[i].swatch ? 1 : SWATCH) + 3 + (int)utf8_length(series[i].label);
    return max_int(width - 2, 0);
}

static int draw_swatch(struct canvas *canvas, int x, int y, const struct series *series)
{
    if (series->swatch) {
        canvas_put(canvas, x, y, series->swatch, ink(series->colour));
        return x + 1;
    }
    const double height = series->stroke == STROKE_DOTS ? 0.3 : 0.55;
    const struct camera camera =
        camera_stretch((struct rect){x, y, SWATCH, 1}, (struct box){{0, 0}, {1, 1}}, NULL);
    struct pen pen = pen_new(canvas, &camera, series->stroke, ink(series->colour));
    pen_line(&pen, vec2(0.0, height), vec2(1.0, height));
    return x + SWATCH;
}

int plot_legend(struct canvas *canvas, struct rect row, const struct series *series, size_t count)
{
    int used = 0;
    for (size_t i = 0; i < count && row.rows > 0; i++) {
        if (!series[i].label)
            continue;
        const int start = used > 0 ? used + 2 : 0;
        if (start + legend_width(&series[i], 1) > row.cols)
            break;
        const int x = draw_swatch(canvas, row.x + start, row.y, &series[i]);
        used = canvas_text(canvas, x + 1, row.y, ink(COLOUR_DEFAULT), series[i].label) - row.x;
    }
    return used;
}

/* The legend shares the title's row if it fits there, and otherwise takes the next. */
static void draw_heading(struct canvas *canvas, struct rect *area, const struct plot *plot)
{
    const int legend = legend_width(plot->series, plot->series_count);
    if (area->rows < 2 || (!plot->title && legend == 0))
        return;
    struct rect row = rect_take_top(area, 1);
    if (plot->title) {
        struct canvas window = canvas_window(canvas, row);
        rect_take_left(&row, canvas_text(&window, 0, 0, ink_bold(COLOUR_DEFAULT), plot->title) + 2);
    }
    if (legend > row.cols && plot->title && area->rows > 5)
        row = rect_take_top(area, 1);
    plot_legend(canvas, rect_take_right(&row, legend), plot->series, plot->series_count);
}

static struct ticks ticks_for(const struct plot *plot, double low, double high, int most)
{
    return plot->logarithmic ? ticks_of_decades(low, high, most) : ticks_between(low, high, most);
}

static struct ticks y_ticks(const struct plot *plot, const struct camera *camera)
{
    const struct box visible = camera_visible(camera);
    const int rows = camera->area.rows;
    const struct ticks sparse =
        ticks_for(plot, visible.low.y, visible.high.y, rows < 12 ? (rows + 1) / 2 : 3 + rows / 4);
    return sparse.count >= 2 ? sparse
                             : ticks_for(plot, visible.low.y, visible.high.y, min_int(rows, 5));
}

static void draw_y_axis(struct canvas *canvas, const struct camera *camera, struct ticks ticks,
                        int left)
{
    const struct rect area = camera->area;
    const struct ink faint = ink(COLOUR_FAINT);
    canvas_fill(canvas, (struct rect){area.x - 1, area.y, 1, area.rows},
                canvas_glyph(canvas, '|', UPRIGHT_LINE), faint);
    for (int i = 0; i < ticks.count; i++) {
        const int y = clamp_int(camera_cell(camera, vec2(0.0, ticks_value(&ticks, i))).y, area.y,
                                area.y + area.rows - 1);
        const struct number_text label = ticks_label(&ticks, i);
        canvas_put(canvas, area.x - 1, y, canvas_glyph(canvas, '+', 0x2524), faint);
        canvas_text(canvas, max_int(area.x - 1 - (int)strlen(label.text), left), y, faint,
                    label.text);
    }
}

/* The axis's name is set into its right-hand end, which saves a row. */
static void draw_x_axis(struct canvas *canvas, const struct camera *camera, const struct plot *plot)
{
    const struct rect area = camera->area;
    const struct ink faint = ink(COLOUR_FAINT);
    const int y = area.y + area.rows;
    const int right = area.x + area.cols;
    canvas_put(canvas, area.x - 1, y, canvas_glyph(canvas, '+', 0x2514), faint);
    canvas_fill(canvas, (struct rect){area.x, y, area.cols, 1},
                canvas_glyph(canvas, '-', LEVEL_LINE), faint);

    const struct box visible = camera_visible(camera);
    const int most = area.cols < 40 ? area.cols / 6 + 1 : area.cols / 12 + 3;
    const struct ticks ticks = ticks_for(plot, visible.low.x, visible.high.x, most);
    const int name_x = right - (int)utf8_length(plot->x_label);
    int free_from = area.x - 2;
    for (int i = 0; i < ticks.count; i++) {
        const int x =
            clamp_int(camera_cell(camera, vec2(ticks_value(&ticks, i), 0.0)).x, area.x, right - 1);
        const struct number_text label = ticks_label(&ticks, i);
        const int length = (int)strlen(label.text);
        const int start = min_int(x - length / 2, right - length);
        canvas_put(canvas, x, y, canvas_glyph(canvas, '+', 0x252c), faint);
        if (start >= free_from)
            free_from = canvas_text(canvas, start, y + 1, faint, label.text) + 1;
    }
    if (name_x > area.x + 1)
        canvas_printf(canvas, name_x - 2, y, ink(COLOUR_DEFAULT), " %s ", plot->x_label);
}

static struct camera camera_for(struct rect area, const struct plot *plot)
{
    return plot->true_proportions ? camera_fit(area, plot->range, plot->y_axis, plot->lens)
                                  : camera_stretch(area, plot->range, plot->lens);
}

struct camera plot_frame(struct canvas *canvas, struct rect area, const struct plot *plot)
{
    draw_heading(canvas, &area, plot);
    const bool has_x_axis = plot->x_label && area.rows >= 4 && area.cols > 2 * GUTTER;
    if (has_x_axis)
        rect_take_bottom(&area, 2);
    if (area.cols <= 2 * GUTTER || area.rows < 1)
        return camera_for(area, plot);

    const int left = rect_take_left(&area, GUTTER + 1).x;
    struct plot fitted = *plot;
    struct ticks ticks = {0};
    if (!plot->true_proportions && !plot->logarithmic && !plot->exact_range)
        ticks = ticks_on_rows(&fitted.range.low.y, &fitted.range.high.y, area.rows);
    struct camera camera = camera_for(area, &fitted);
    if (ticks.count == 0)
        ticks = y_ticks(plot, &camera);
    int widest = 0;
    for (int i = 0; i < ticks.count; i++)
        widest = max_int(widest, (int)strlen(ticks_label(&ticks, i).text));
    rect_take_left(&area, widest - GUTTER); /* a cut label would be a wrong one */
    camera = camera_for(area, &fitted);

    draw_y_axis(canvas, &camera, ticks, left);
    if (has_x_axis)
        draw_x_axis(canvas, &camera, plot);
    return camera;
}

/* Points that share a sliver of a column; only the first, lowest, highest and last can show. */
struct sliver {
    size_t first, lowest, highest, last;
};

static void draw_sliver(struct pen *pen, const struct series *series, struct sliver sliver)
{
    const bool rises = sliver.lowest < sliver.highest;
    const size_t order[] = {sliver.first, rises ? sliver.lowest : sliver.highest,
                            rises ? sliver.highest : sliver.lowest, sliver.last};
    for (size_t i = 0; i < 4; i++)
        if (i == 0 || order[i] != order[i - 1])
            pen_to(pen, point_of(series, order[i]));
}

void plot_series(struct canvas *canvas, const struct camera *camera, const struct series *series)
{
    struct pen pen = pen_new(canvas, camera, series->stroke, ink(series->colour));
    const double width = 0.2 / camera->scale.x;
    for (size_t next = 0; next < series->count;) {
        struct sliver sliver = {next, next, next, next};
        const struct vec2 start = point_of(series, next);
        double low = start.y;
        double high = start.y;
        for (next++; next < series->count && isfinite(start.y); next++) {
            const struct vec2 point = point_of(series, next);
            if (!(fabs(point.x - start.x) < width) || !isfinite(point.y))
                break;
            sliver.last = next;
            if (point.y < low) {
                low = point.y;
                sliver.lowest = next;
            } else if (point.y > high) {
                high = point.y;
                sliver.highest = next;
            }
        }
        draw_sliver(&pen, series, sliver);
    }
}

struct camera plot_draw(struct canvas *canvas, struct rect area, const struct plot *plot)
{
    const struct camera camera = plot_frame(canvas, area, plot);
    for (size_t i = 0; i < plot->series_count; i++)
        plot_series(canvas, &camera, &plot->series[i]);
    return camera;
}

static void put_if_blank(struct canvas *canvas, const struct camera *camera, int x, int y,
                         uint32_t glyph, enum colour colour)
{
    if (rect_contains(camera->area, x, y) && canvas_get(canvas, x, y).glyph == ' ')
        canvas_put(canvas, x, y, glyph, ink(colour));
}

void plot_level(struct canvas *canvas, const struct camera *camera, double y, enum colour colour)
{
    const int row = camera_cell(camera, vec2(0.0, y)).y;
    for (int x = 0; x < camera->area.cols; x += 2)
        put_if_blank(canvas, camera, camera->area.x + x, row, canvas_glyph(canvas, '-', LEVEL_LINE),
                     colour);
}

void plot_cursor(struct canvas *canvas, const struct camera *camera, double x)
{
    const int column = camera_cell(camera, vec2(x, 0.0)).x;
    for (int y = 0; y < camera->area.rows; y++)
        put_if_blank(canvas, camera, column, camera->area.y + y,
                     canvas_glyph(canvas, ':', UPRIGHT_LINE), COLOUR_ACCENT);
}

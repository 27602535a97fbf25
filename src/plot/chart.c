#include "plot/chart.h"

#include <stdio.h>

#include "base/maths.h"
#include "plot/axes.h"

/* Columns for the numbers of the y axis, and in a figure for its name. */
enum { NUMBER_COLS = 6, NAME_COLS = 1 };

/* Where the parts of a chart go. */
struct layout {
    char heading[256];
    struct rect heading_row, legend;
    int left; /* the first column of the y axis */
    struct camera camera;
    struct plot_axis x, y;
    bool has_x_axis, has_y_axis;
};

static struct vec2 point_of(const struct plot_series *series, size_t index)
{
    const size_t offset = index * (series->stride / sizeof(double));
    return vec2(series->x[offset],
                series->y[offset] * (series->y_unit != 0.0 ? series->y_unit : 1.0));
}

static struct box range_of_points(const struct plot_series *series, size_t count)
{
    struct box range = box_empty();
    for (size_t s = 0; s < count; s++) {
        for (size_t i = 0; i < series[s].count; i++) {
            const struct vec2 point = point_of(&series[s], i);
            if (isfinite(point.x) && isfinite(point.y) && !box_contains(range, point))
                range = box_including(range, point);
        }
    }
    return range;
}

static struct box with_margin(struct box range, double share)
{
    const double room = share * fmax(box_size(range).y, 0.0);
    range.low.y -= room;
    range.high.y += room;
    return range;
}

struct box chart_range(const struct plot_series *series, size_t count)
{
    return with_margin(range_of_points(series, count), 0.01);
}

/* In the camera's coordinates. */
static struct box range_of(const struct chart *chart)
{
    struct box range = chart->range;
    const bool is_given =
        range.low.x != 0.0 || range.low.y != 0.0 || range.high.x != 0.0 || range.high.y != 0.0;
    if (!is_given)
        range = range_of_points(chart->series, chart->series_count);
    if (chart->log_x)
        range =
            (struct box){{log10(range.low.x), range.low.y}, {log10(range.high.x), range.high.y}};
    if (chart->log_y)
        range =
            (struct box){{range.low.x, log10(range.low.y)}, {range.high.x, log10(range.high.y)}};
    return is_given ? range : with_margin(range, 0.01);
}

/* The legend shares the heading's row if it fits there, and otherwise takes rows of its own. */
static void place_heading(const struct drawing *drawing, struct layout *layout, struct rect *area,
                          const struct chart *chart)
{
    const bool is_figure = drawing_is_figure(drawing);
    const char *name = chart->y_label && !is_figure ? chart->y_label : "";
    snprintf(layout->heading, sizeof layout->heading, "%s%s%s", name,
             *name && chart->title ? ", " : "", chart->title ? chart->title : "");
    const int width = legend_width(drawing, chart->series, chart->series_count);
    if (area->rows < 2 || (!is_figure && !layout->heading[0] && width == 0))
        return;

    struct rect row = layout->heading_row = rect_take_top(area, 1);
    const double heading_cols = drawing_text_width(drawing, layout->heading);
    if (layout->heading[0]) /* in a figure it is bold, and starts above the data */
        rect_take_left(&row, 2 + floor_int(is_figure ? 1.15 * heading_cols + NUMBER_COLS + NAME_COLS
                                                     : heading_cols));
    if (width > row.cols && area->rows > 4) {
        const int rows = legend_rows(drawing, area->cols, chart->series, chart->series_count);
        const int shared = !layout->heading[0];
        row = rect_take_top(area, min_int(rows - shared, area->rows / 3));
        row.y -= shared;
        row.rows += shared;
    }
    layout->legend = rect_take_right(&row, width);
}

static struct ticks ticks_for(const struct chart *chart, bool is_log, double low, double high,
                              int most)
{
    if (is_log)
        return ticks_of_decades(low, high, most);
    return chart->counts_cells ? ticks_of_integers(low, high, most)
                               : ticks_between(low, high, most);
}

static struct ticks y_ticks(const struct chart *chart, const struct camera *camera, bool is_figure)
{
    const struct box visible = camera_visible(camera);
    const int rows = camera->area.rows;
    const int most = is_figure ? 3 + rows / 3 : rows < 12 ? (rows + 1) / 2 : 3 + rows / 4;
    const struct ticks sparse = ticks_for(chart, chart->log_y, visible.low.y, visible.high.y, most);
    return sparse.count >= 2
               ? sparse
               : ticks_for(chart, chart->log_y, visible.low.y, visible.high.y, min_int(rows, 5));
}

static struct camera camera_for(struct rect area, struct box range, const struct chart *chart)
{
    return chart->true_proportions ? camera_fit(area, range, chart->y_axis, chart->viewport)
                                   : camera_stretch(area, range, chart->viewport);
}

static void shrink_to_range(struct camera *camera, struct box range)
{
    const struct vec2 size = box_size(range);
    camera->area = rect_centred(camera->area, floor_int(ceil(size.x * camera->scale.x)),
                                floor_int(ceil(size.y * fabs(camera->scale.y))));
}

static struct layout lay_out(const struct drawing *drawing, struct rect area,
                             const struct chart *chart)
{
    const bool is_figure = drawing_is_figure(drawing);
    const bool may_widen = !chart->true_proportions && !chart->log_y && !chart->exact_range;
    struct layout layout = {.left = area.x, .x.name = chart->x_label, .y.name = chart->y_label};
    struct box range = range_of(chart);

    if (is_figure)
        rect_take_right(&area, 1); /* for half of the last number */
    place_heading(drawing, &layout, &area, chart);
    layout.has_y_axis = area.cols > 2 * NUMBER_COLS && area.rows >= 1;
    layout.has_x_axis = layout.has_y_axis && chart->x_label && area.rows >= 4;
    rect_take_bottom(&area, layout.has_x_axis ? 2 : 0);
    rect_take_left(&area, layout.has_y_axis ? NUMBER_COLS + 1 + is_figure * NAME_COLS : 0);

    if (may_widen && is_figure)
        range = with_margin(range, range.low.y == 0.0 ? 0.0 : 0.04);
    else if (may_widen && layout.has_y_axis)
        layout.y.ticks = ticks_on_rows(&range.low.y, &range.high.y, area.rows);
    layout.camera = camera_for(area, range, chart);
    if (layout.y.ticks.count == 0)
        layout.y.ticks = y_ticks(chart, &layout.camera, is_figure);
    if (layout.has_y_axis) /* a cut number would be a wrong one */
        rect_take_left(&area, axis_label_cols(drawing, &layout.y.ticks) + is_figure - NUMBER_COLS);
    layout.camera = camera_for(area, range, chart);
    if (chart->is_map) {
        shrink_to_range(&layout.camera, range);
        layout.left += layout.camera.area.x - area.x;
        layout.y.ticks = y_ticks(chart, &layout.camera, is_figure);
    }

    const struct box visible = camera_visible(&layout.camera);
    const int cols = layout.camera.area.cols;
    layout.x.ticks = ticks_for(chart, chart->log_x, visible.low.x, visible.high.x,
                               cols < 40 ? cols / 6 + 1 : cols / 12 + 3);
    return layout;
}

struct rect chart_data_area(const struct drawing *drawing, struct rect area,
                            const struct chart *chart)
{
    return lay_out(drawing, area, chart).camera.area;
}

struct pane chart_draw(struct drawing *drawing, struct rect area, const struct chart *chart)
{
    struct layout layout = lay_out(drawing, area, chart);
    const struct pane pane = {drawing, layout.camera, chart->log_x, chart->log_y};
    const struct rect frame = layout.camera.area;

    if (drawing_is_figure(drawing))
        rect_take_left(&layout.heading_row, frame.x - area.x);
    draw_text(drawing, &layout.heading_row, STYLE(COLOUR_DEFAULT, .is_bold = true), "%s",
              layout.heading);
    legend_draw(drawing, layout.legend, chart->series, chart->series_count);
    if (layout.has_y_axis) {
        axes_draw_grid(&pane, frame, chart->is_map ? NULL : &layout.x,
                       chart->is_map ? NULL : &layout.y);
        axis_draw_y(&pane, frame, &layout.y, layout.left);
    }
    if (layout.has_x_axis)
        axis_draw_x(&pane, frame, &layout.x, 2);
    for (size_t i = 0; i < chart->series_count; i++)
        chart_series(&pane, &chart->series[i]);
    return pane;
}

void chart_series(const struct pane *pane, const struct plot_series *series)
{
    if (series->form == FORM_HORIZONTAL)
        chart_horizontal(pane, series->style.colour, series->level);
    for (size_t i = 0; series->form == FORM_MARKS && i < series->count; i++)
        draw_mark(pane, series->style, point_of(series, i));
    if (series->form != FORM_LINE)
        return;
    struct polyline curve = polyline_begin(pane, series->style);
    for (size_t i = 0; i < series->count; i++)
        polyline_to(&curve, point_of(series, i));
    polyline_end(&curve);
}

void chart_horizontal(const struct pane *pane, enum colour colour, double y)
{
    const struct box visible = pane_visible(pane);
    draw_rule(pane, STYLE(colour, .line = LINE_DOTS, .z_order = Z_GUIDE, .ascii = '-'),
              vec2(visible.low.x, y), vec2(visible.high.x, y));
}

void chart_vertical(const struct pane *pane, enum colour colour, double x)
{
    const struct box visible = pane_visible(pane);
    draw_rule(pane, STYLE(colour, .z_order = Z_SCENERY, .ascii = ':'), vec2(x, visible.low.y),
              vec2(x, visible.high.y));
}

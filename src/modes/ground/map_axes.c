#include "modes/ground/map_axes.h"

#include <stdio.h>

#include "base/maths.h"
#include "plot/axes.h"

/* The gutter holds a row's number and its tick. */
enum { GUTTER = 5, LEAST_COLS = 28, LEAST_ROWS = 6, LEAST_ROWS_FOR_LINE = 20 };

/* Whole numbers of cells, between two positions in metres. */
static struct ticks cell_ticks(double low, double high, double cell, int most)
{
    return ticks_of_integers(low / cell, high / cell, most);
}

/* The cells that show the map. */
static struct rect shown_part(const struct pane *pane, struct box view)
{
    const struct vec2 from = pane_project(pane, view.low);
    const struct vec2 to = pane_project(pane, view.high);
    struct rect shown = {.x = round_int(from.x), .y = floor_int(from.y + 0.25)};
    shown.cols = max_int(round_int(to.x) - shown.x, 1);
    shown.rows = max_int(floor_int(to.y + 0.75) - shown.y, 1);
    return shown;
}

struct pane map_axes_draw(struct drawing *drawing, struct rect area, const struct heightmap *map,
                          const struct camera_viewport *viewport)
{
    const struct box extent = heightmap_extent(map);
    const bool is_figure = drawing_is_figure(drawing);
    if (area.cols < LEAST_COLS || area.rows < LEAST_ROWS)
        return pane_of(drawing, camera_fit(area, extent, Y_DOWN, viewport));

    const int axis_rows = is_figure || area.rows >= LEAST_ROWS_FOR_LINE ? 2 : 1;
    const int gutter = GUTTER + (is_figure ? 3 : 0);
    rect_take_bottom(&area, axis_rows);
    rect_take_left(&area, gutter);
    const struct pane pane = pane_of(drawing, camera_fit(area, extent, Y_DOWN, viewport));
    const struct box view = box_common(pane_visible(&pane), extent);
    const struct rect shown = shown_part(&pane, view);
    const struct plot_axis rows = {
        cell_ticks(view.low.y, view.high.y, map->cell.y, shown.rows / 3 + 1), map->cell.y, "row"};
    const struct plot_axis columns = {
        cell_ticks(view.low.x, view.high.x, map->cell.x, shown.cols / 8 + 1), map->cell.x,
        "column"};

    axes_draw_grid(&pane, shown, NULL, NULL);
    axis_draw_y(&pane, shown, &rows, shown.x - gutter);
    axis_draw_x(&pane, shown, &columns, axis_rows);
    if (!is_figure)
        draw_text(drawing, &(struct rect){shown.x - GUTTER + 1, shown.y + shown.rows, 3, 1},
                  STYLE(COLOUR_DEFAULT), "%s", rows.name);
    return pane;
}

void map_axes_draw_scale(const struct pane *map, struct rect row)
{
    enum { LONGEST_BAR = 12 };
    const double longest = LONGEST_BAR / map->camera.scale.x;
    const double power = decade_of(longest);
    const double metres = power * (longest >= 5.0 * power   ? 5.0
                                   : longest >= 2.0 * power ? 2.0
                                                            : 1.0);
    const double bar = metres * map->camera.scale.x;
    char text[48];
    snprintf(text, sizeof text, "%s %s",
             number_brief(metres >= 1000.0 ? metres / 1000.0 : metres, 3).text,
             metres >= 1000.0 ? "km" : "m");
    const double right = row.cols - drawing_text_width(map->drawing, text) - 1.5;
    if (right < bar || bar < 2.0)
        return;

    const struct pane pane = pane_of_cells(map->drawing, row);
    const struct style end = STYLE(COLOUR_FAINT, .ascii = '|');
    draw_rule(&pane, STYLE(COLOUR_FAINT), vec2(right - bar, 0.5), vec2(right, 0.5));
    draw_rule(&pane, end, vec2(right - bar, -0.01), vec2(right - bar, 1.01));
    draw_rule(&pane, end, vec2(right, -0.01), vec2(right, 1.01));
    draw_label(&pane, STYLE(COLOUR_DEFAULT), vec2(row.cols, 0.5), ANCHOR_RIGHT, "%s", text);
}

#include "modes/route/rulers.h"

#include <string.h>

#include "base/maths.h"
#include "canvas/blocks.h"
#include "plot/ticks.h"

/* The gutter holds a row's number and its tick. */
enum { GUTTER = 5, LEAST_COLS = 40, LEAST_ROWS = 6, LEAST_ROWS_FOR_LINE = 20 };

/* Whole numbers of cells, between two positions in metres. */
static struct ticks cell_ticks(double low, double high, double cell, int most)
{
    const struct ticks ticks = ticks_between(low / cell, high / cell, most);
    if (ticks.step >= 1.0)
        return ticks;
    const double first = ceil(low / cell);
    return (struct ticks){first, 1.0, floor_int(high / cell - first) + 1, false};
}

static void draw_rows(struct canvas *canvas, const struct camera *camera, struct rect shown,
                      struct ticks ticks, double cell)
{
    const struct ink faint = ink(COLOUR_FAINT);
    const int x = shown.x - 1;

    canvas_fill(canvas, (struct rect){x, shown.y, 1, shown.rows},
                canvas_glyph(canvas, '|', UPRIGHT_LINE), faint);
    for (int i = 0; i < ticks.count; i++) {
        const double row = ticks_value(&ticks, i);
        const int y = clamp_int(camera_cell(camera, vec2(0.0, row * cell)).y, shown.y,
                                shown.y + shown.rows - 1);
        canvas_printf(canvas, shown.x - GUTTER, y, faint, "%*.0f", GUTTER - 1, row);
        canvas_put(canvas, x, y, canvas_glyph(canvas, '+', 0x2524), faint);
    }
}

/* On a short screen the numbers are set into the line, which saves a row. */
static void draw_columns(struct canvas *canvas, const struct camera *camera, struct rect shown,
                         struct ticks ticks, double cell, int axis_rows)
{
    static const char name[] = " column";
    const struct ink faint = ink(COLOUR_FAINT);
    const int y = shown.y + shown.rows;
    const int right = shown.x + shown.cols;
    const int name_x = min_int(right, camera->area.x + camera->area.cols - (int)strlen(name));

    canvas_text(canvas, shown.x - GUTTER + 1, y, ink(COLOUR_DEFAULT), "row");
    canvas_put(canvas, shown.x - 1, y, canvas_glyph(canvas, '+', 0x2514), faint);
    canvas_fill(canvas, (struct rect){shown.x, y, shown.cols, 1},
                canvas_glyph(canvas, '-', LEVEL_LINE), faint);
    for (int i = 0; i < ticks.count; i++) {
        const struct number_text label = ticks_label(&ticks, i);
        const int length = (int)strlen(label.text);
        const int x = clamp_int(camera_cell(camera, vec2(ticks_value(&ticks, i) * cell, 0.0)).x,
                                shown.x, right - 1);
        if (x + length > name_x + 1)
            break;
        canvas_put(canvas, x, y, canvas_glyph(canvas, '+', 0x252c), faint);
        canvas_text(canvas, x - length / 2, y + axis_rows - 1, faint, label.text);
    }
    canvas_text(canvas, name_x, y, ink(COLOUR_DEFAULT), name);
}

struct camera rulers_draw_axes(struct canvas *canvas, struct rect area, const struct heightmap *map,
                               const struct lens *lens)
{
    const struct box extent = heightmap_extent(map);
    if (area.cols < LEAST_COLS || area.rows < LEAST_ROWS)
        return camera_fit(area, extent, Y_DOWN, lens);

    const int axis_rows = area.rows >= LEAST_ROWS_FOR_LINE ? 2 : 1;
    rect_take_bottom(&area, axis_rows);
    rect_take_left(&area, GUTTER);
    const struct camera camera = camera_fit(area, extent, Y_DOWN, lens);

    /* The part of the map that is in view, in metres and in characters. */
    const struct box view = box_common(camera_visible(&camera), extent);
    const struct vec2 from = camera_project(&camera, view.low);
    const struct vec2 to = camera_project(&camera, view.high);
    struct rect shown = {.x = round_int(from.x), .y = floor_int(from.y + 0.25)};
    shown.cols = max_int(round_int(to.x) - shown.x, 1);
    shown.rows = max_int(floor_int(to.y + 0.75) - shown.y, 1);

    draw_rows(canvas, &camera, shown,
              cell_ticks(view.low.y, view.high.y, map->cell.y, shown.rows / 3 + 1), map->cell.y);
    draw_columns(canvas, &camera, shown,
                 cell_ticks(view.low.x, view.high.x, map->cell.x, shown.cols / 8 + 1), map->cell.x,
                 axis_rows);
    return camera;
}

void rulers_draw_scale(struct canvas *canvas, const struct camera *camera, int room)
{
    enum { LONGEST_BAR = 12 };
    const double longest = LONGEST_BAR / camera->scale.x;
    const double power = decade_of(longest);
    const double metres = power * (longest >= 5.0 * power   ? 5.0
                                   : longest >= 2.0 * power ? 2.0
                                                            : 1.0);
    const struct number_text number = number_brief(metres >= 1000.0 ? metres / 1000.0 : metres, 3);
    const char *unit = metres >= 1000.0 ? "km" : "m";
    const int bar = round_int(metres * camera->scale.x);
    const int width = bar + 3 + (int)(strlen(number.text) + strlen(unit));
    if (width > room || bar < 2)
        return;

    const int x = canvas->cols - width;
    const struct ink faint = ink(COLOUR_FAINT);
    canvas_fill(canvas, (struct rect){x, 0, bar, 1}, canvas_glyph(canvas, '-', LEVEL_LINE), faint);
    canvas_put(canvas, x, 0, canvas_glyph(canvas, '|', 0x251c), faint);
    canvas_put(canvas, x + bar, 0, canvas_glyph(canvas, '|', 0x2524), faint);
    canvas_printf(canvas, x + bar + 2, 0, ink(COLOUR_DEFAULT), "%s %s", number.text, unit);
}

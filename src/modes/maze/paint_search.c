#include "modes/maze/paint_search.h"

#include "base/maths.h"
#include "canvas/blocks.h"

static const struct point whole = {1, 1};

/* The columns and rows inside one cell. */
static struct point room_in_cell(const struct maze_painting *painting)
{
    const struct vec2 scale = painting->layout.scale;
    if (painting->layout.style == MAZE_STYLE_LINES)
        return (struct point){round_int(2.0 * scale.x) - 1, round_int(2.0 * scale.y) - 1};
    if (painting->layout.style == MAZE_STYLE_SOLID)
        return (struct point){floor_int(scale.x), floor_int(scale.y)};
    return whole;
}

static bool shows_costs(const struct maze_painting *painting, const struct search_trace *trace)
{
    const struct point room = room_in_cell(painting);
    return trace->costs && room.x >= 4 && room.y >= 2;
}

static struct ink frontier_ink(void)
{
    return ink_reverse(COLOUR_BAD);
}

static struct ink latest_ink(void)
{
    return ink_with_priority(ink_reverse(COLOUR_ACCENT), PRIORITY_URGENT);
}

/* With a decimal if it has one and there is room. */
static void write_cost(struct canvas *canvas, struct point at, int cols, struct ink ink, char name,
                       double value)
{
    const int digits = value < 9.95 ? 1 : value < 99.95 ? 2 : (int)log10(value + 0.05) + 1;
    const int decimals = fabs(value - round(value)) >= 0.05 && digits + 3 <= cols;
    if (digits > cols)
        canvas_printf(canvas, at.x, at.y, ink, "%c%-*s", name, cols - 1, "...");
    else if (digits == cols)
        canvas_printf(canvas, at.x, at.y, ink, "%.0f", value);
    else
        canvas_printf(canvas, at.x, at.y, ink, "%c%-*.*f", name, cols - 1, decimals, value);
}

static void write_costs(const struct maze_painting *painting, const struct search_trace *trace,
                        struct point cell, struct point latest)
{
    const double cost = search_trace_cost(trace, cell);
    if (isnan(cost))
        return;
    const struct point square = maze_square(trace->maze, cell);
    const struct point middle = maze_layout_place(&painting->layout, square, whole);
    const struct point room = room_in_cell(painting);
    const int cols = min_int(room.x, 7);
    const struct point at = {middle.x - (cols - 1) / 2, middle.y - (room.y >= 3)};
    const struct ink own = point_same(square, latest) ? latest_ink()
                           : grid_is_free(&trace->frontier, square.x, square.y)
                               ? frontier_ink()
                               : ink(COLOUR_DEFAULT);
    write_cost(painting->canvas, at, cols, own, 'g', cost);
    write_cost(painting->canvas, (struct point){at.x, at.y + 1 + (room.y >= 3)}, cols, own, 'h',
               search_trace_estimate(trace, cell));
}

void paint_search_details(const struct maze_painting *painting, const struct search_trace *trace)
{
    if (trace->count == 0)
        return;
    const struct search_visit *visit = &trace->visits[trace->count - 1];
    const struct point latest = {visit->x, visit->y};
    const struct point at = maze_layout_place(&painting->layout, latest, whole);
    canvas_put(painting->canvas, at.x, at.y, '@', latest_ink());
    if (!shows_costs(painting, trace))
        return;

    const struct camera camera = maze_layout_camera(&painting->layout, painting->canvas);
    const struct box seen = box_grown(camera_visible(&camera), 1.0);
    const struct point low =
        maze_cell(trace->maze, (struct point){floor_int(seen.low.x), floor_int(seen.low.y)});
    const struct point high =
        maze_cell(trace->maze, (struct point){floor_int(seen.high.x), floor_int(seen.high.y)});
    for (struct point cell = low; cell.y <= high.y; cell.y++)
        for (cell.x = low.x; cell.x <= high.x; cell.x++)
            write_costs(painting, trace, cell, latest);
}

static int put_entry(struct canvas *canvas, int x, int y, uint32_t glyph, struct ink own,
                     const char *meaning)
{
    canvas_put(canvas, x, y, glyph, own);
    return canvas_printf(canvas, x + 2, y, ink(COLOUR_FAINT), "%s   ", meaning);
}

void paint_search_legend(const struct maze_painting *painting, const struct search_trace *trace,
                         struct canvas *canvas, int y)
{
    const enum maze_style style = painting->layout.style;
    const bool has_pixels = style == MAZE_STYLE_PIXELS || style == MAZE_STYLE_DOTS ||
                            (style == MAZE_STYLE_SHADED && paint_shades_halves(canvas));
    int x = has_pixels
                ? put_entry(canvas, 0, y, FULL_BLOCK,
                            ink(style == MAZE_STYLE_PIXELS ? PAINT_REACHED_PIXEL : COLOUR_REACHED),
                            "visited")
                : put_entry(canvas, 0, y, canvas_glyph(canvas, ':', LIGHT_SHADE),
                            ink(COLOUR_REACHED), "visited");
    if (trace->costs)
        x = put_entry(canvas, x, y, has_pixels ? FULL_BLOCK : 'o', ink_bold(COLOUR_BAD),
                      "frontier");
    x = put_entry(canvas, x, y, '@', ink_reverse(COLOUR_ACCENT), "latest");
    if (trace->costs)
        canvas_text(canvas, x, y, ink(COLOUR_FAINT),
                    shows_costs(painting, trace) ? "g length so far   h estimate of the rest"
                                                 : "zoom in for g and h");
}

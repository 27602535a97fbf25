#include "modes/route/view.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/memory.h"
#include "canvas/blocks.h"
#include "modes/route/relief.h"
#include "modes/route/rulers.h"
#include "plot/plot.h"

enum { LEAST_ROWS_FOR_PROFILE = 14, LEAST_PROFILE_ROWS = 7, MOST_PROFILE_ROWS = 16 };

/* In characters, of one move however far the map is zoomed in. */
enum { LONGEST_LINE = 1 << 16 };

/* Where there is a mark, the ground's colour behind it fills the other half of the cell. */
static void put_pixel(struct canvas *canvas, struct point pixel, enum colour colour)
{
    const struct cell cell = canvas_get(canvas, pixel.x, pixel.y / 2);
    if (cell.glyph == STEEP_GLYPH || cell.glyph == REACHED_GLYPH)
        canvas_pixel(canvas, pixel.x, pixel.y ^ 1, (enum colour)cell.ink.back);
    canvas_pixel(canvas, pixel.x, pixel.y, colour);
}

/* An unbroken line of the style's swatch: of pixels if that is a block, else of characters. */
static void draw_solid_line(struct canvas *canvas, const struct camera *camera, struct vec2 from,
                            struct vec2 to, const struct series *style)
{
    const int per_row = style->swatch == FULL_BLOCK ? 2 : 1;
    from = camera_project(camera, from);
    to = camera_project(camera, to);
    from = vec2(floor(from.x), floor(from.y * per_row));
    to = vec2(floor(to.x), floor(to.y * per_row));

    const struct rect area = {camera->area.x, camera->area.y * per_row, camera->area.cols,
                              camera->area.rows * per_row};
    if (fmax(from.x, to.x) < area.x || fmin(from.x, to.x) >= area.x + area.cols ||
        fmax(from.y, to.y) < area.y || fmin(from.y, to.y) >= area.y + area.rows)
        return;

    const int steps =
        clamp_int(floor_int(fmax(fabs(to.x - from.x), fabs(to.y - from.y))), 1, LONGEST_LINE);
    for (int i = 0; i <= steps; i++) {
        const struct vec2 exact = vec2_lerp(from, to, (double)i / steps);
        const struct point at = {round_int(exact.x), round_int(exact.y)};
        if (!rect_contains(area, at.x, at.y))
            continue;
        if (per_row == 2)
            put_pixel(canvas, at, style->colour);
        else
            canvas_put(canvas, at.x, at.y, style->swatch, ink_bold(style->colour));
    }
}

/* A pen's dots would cut holes in the ground, so they are only for drawing among contours. */
static uint32_t route_swatch(enum relief relief, const struct canvas *canvas, char plain)
{
    if (relief_has_pixels(relief, canvas))
        return FULL_BLOCK;
    return relief == RELIEF_CONTOURS && canvas->glyphs != GLYPHS_ASCII ? 0 : (uint32_t)plain;
}

static void draw_route(const struct route_result *result, struct canvas *canvas,
                       const struct camera *camera, const struct series *style)
{
    const struct route_point *points = result->route.points;
    struct pen pen = pen_new(canvas, camera, style->stroke, ink_bold(style->colour));
    for (size_t i = 0; i < result->route.count; i++) {
        const struct vec2 at = heightmap_position(result->map, points[i].cell);
        if (!style->swatch)
            pen_to(&pen, at);
        else if (i > 0)
            draw_solid_line(canvas, camera, heightmap_position(result->map, points[i - 1].cell), at,
                            style);
    }
}

static struct camera draw_map(const struct route_result *result, const struct view *view,
                              struct canvas *canvas, struct rect area)
{
    const struct rect heading = rect_take_top(&area, area.rows > 2);
    const struct camera camera = rulers_draw_axes(canvas, area, result->map, &view->lens);
    const struct route_result *previous = view->previous;
    const bool has_route = !route_is_unsolved(result);
    const enum relief relief = (enum relief)(((int)result->relief + view->page) % RELIEF_COUNT);
    const bool has_steep = relief_draw(result, relief, canvas, &camera);
    const struct series legend[] = {
        {.label = has_route ? "route" : NULL,
         .colour = COLOUR_ROUTE,
         .stroke = STROKE_HEAVY,
         .swatch = route_swatch(relief, canvas, '#')},
        {.label = has_steep ? "too steep" : NULL, .colour = COLOUR_BAD, .swatch = STEEP_GLYPH},
        {.label = has_route ? NULL : "reachable",
         .colour = REACHED_COLOUR,
         .swatch = REACHED_GLYPH},
    };

    if (previous)
        draw_route(previous, canvas, &camera,
                   &(struct series){.colour = COLOUR_FAINT,
                                    .stroke = STROKE_RINGS,
                                    .swatch = route_swatch(relief, canvas, '~')});
    draw_route(result, canvas, &camera, &legend[0]);
    camera_mark(&camera, canvas, heightmap_position(result->map, result->start), 'S',
                ink_reverse(COLOUR_START));
    camera_mark(&camera, canvas, heightmap_position(result->map, result->goal), 'G',
                ink_reverse(COLOUR_GOAL));

    struct canvas row = canvas_window(canvas, heading);
    struct rect rest = canvas_bounds(&row);
    rect_take_left(&rest, relief_draw_key(result, relief, &row, &camera) + 3);
    rect_take_left(&rest, plot_legend(&row, rest, legend, COUNT_OF(legend)) + 2);
    rulers_draw_scale(&row, &camera, rest.cols);
    return camera;
}

/* The ball's energy is drawn as the height that it could climb to: the line that it only just
 * keeps above the ground. Resistance makes that line fall. */
static void draw_profile(const struct route_result *result, struct canvas *canvas, struct rect area)
{
    const struct route *route = &result->route;
    const struct route_point *first = &route->points[0], *last = &route->points[route->count - 1];
    const double top = first->height + result->launch.head;
    const struct vec2 energy[] = {{0.0, top}, {last->run, top - result->resistance * last->run}};
    char label[80];
    snprintf(label, sizeof label, "highest a ball launched at %s m/s can climb",
             number_brief(result->launch.speed, 3).text);

    const struct series series[] = {
        {.label = label,
         .colour = COLOUR_ACCENT,
         .stroke = STROKE_STARS,
         SERIES_POINTS(energy, 2, x, y)},
        {.label = "ground",
         .colour = COLOUR_ROUTE,
         .stroke = STROKE_LINE,
         SERIES_POINTS(route->points, route->count, run, height)},
    };
    plot_draw(canvas, area,
              &(struct plot){.title = "Height (m)",
                             .x_label = "distance on the map (m)",
                             .series = series,
                             .series_count = COUNT_OF(series),
                             .range = plot_range(series, COUNT_OF(series))});
}

/* A third of the rows, or more if a wide map has no use for them. */
static int profile_rows(const struct route_result *result, struct rect area)
{
    const struct vec2 size = box_size(heightmap_extent(result->map));
    const int spare = area.rows - 3 - floor_int(area.cols * size.y / size.x / 2.0);
    return clamp_int(max_int(spare, area.rows * 3 / 10), LEAST_PROFILE_ROWS, MOST_PROFILE_ROWS);
}

struct camera route_draw(const void *solved, const struct view *view, struct canvas *canvas)
{
    const struct route_result *result = solved;
    struct rect area = canvas_bounds(canvas);
    if (result->route.count > 1 && area.rows >= LEAST_ROWS_FOR_PROFILE &&
        !(view->layers & ROUTE_HIDES_PROFILE))
        draw_profile(result, canvas, rect_take_bottom(&area, profile_rows(result, area)));
    return draw_map(result, view, canvas, area);
}

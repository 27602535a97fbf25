/* The picture of a plan: the map with its route, and below it the height along that route. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "modes/route/relief.h"
#include "plot/plot.h"
#include "plot/ticks.h"

enum { LEAST_ROWS_FOR_PROFILE = 14, LEAST_PROFILE_ROWS = 7, MOST_PROFILE_ROWS = 16 };

/* Among coloured pixels a line of dots would cut holes in the ground, so it is pixels too. */
static void draw_pixel_line(struct canvas *canvas, const struct camera *camera, struct vec2 from,
                            struct vec2 to, enum colour colour)
{
    from = camera_project(camera, from);
    to = camera_project(camera, to);
    const int steps = 1 + min_int(floor_int(2.0 * vec2_distance(from, to)), 4096);
    for (int i = 0; i <= steps; i++) {
        const struct vec2 at = vec2_lerp(from, to, (double)i / steps);
        if (rect_contains(camera->area, floor_int(at.x), floor_int(at.y)))
            canvas_pixel(canvas, floor_int(at.x), floor_int(2.0 * at.y), colour);
    }
}

static void draw_route(const struct plan *plan, struct canvas *canvas, const struct camera *camera,
                       const struct series *style)
{
    const struct route *route = &plan->route;
    struct pen pen = pen_new(canvas, camera, style->stroke, ink_bold(style->colour));
    for (size_t i = 0; i < route->count; i++) {
        const struct vec2 at = heightmap_position(plan->map, route->points[i].cell);
        if (!style->swatch)
            pen_to(&pen, at);
        else if (i > 0)
            draw_pixel_line(canvas, camera,
                            heightmap_position(plan->map, route->points[i - 1].cell), at,
                            style->colour);
    }
    pen_lift(&pen);
}

/* A bar of a round length at the right-hand end of the top row. Returns the columns used. */
static int draw_scale(struct canvas *canvas, const struct camera *camera, int room)
{
    enum { LONGEST_BAR = 12 };
    const double longest = LONGEST_BAR / camera->scale.x;
    const double power = pow(10.0, floor(log10(longest)));
    const double metres = power * (longest >= 5.0 * power   ? 5.0
                                   : longest >= 2.0 * power ? 2.0
                                                            : 1.0);
    const struct number_text number = number_brief(metres >= 1000.0 ? metres / 1000.0 : metres, 3);
    const char *unit = metres >= 1000.0 ? "km" : "m";
    const int bar = round_int(metres * camera->scale.x);
    const int width = bar + 3 + (int)(strlen(number.text) + strlen(unit));
    if (width > room || bar < 2)
        return 0;

    const int x = canvas->cols - width;
    const struct ink faint = ink(COLOUR_FAINT);
    canvas_fill(canvas, (struct rect){x, 0, bar, 1}, canvas_glyph(canvas, '-', 0x2500), faint);
    canvas_put(canvas, x, 0, canvas_glyph(canvas, '|', 0x251c), faint);
    canvas_put(canvas, x + bar, 0, canvas_glyph(canvas, '|', 0x2524), faint);
    canvas_printf(canvas, x + bar + 2, 0, ink(COLOUR_DEFAULT), "%s %s", number.text, unit);
    return width;
}

static struct camera draw_map(const struct plan *plan, const struct view *view,
                              struct canvas *canvas, struct rect area)
{
    const struct rect heading = rect_take_top(&area, area.rows > 2);
    const struct camera camera = camera_fit(area, heightmap_extent(plan->map), Y_DOWN, &view->lens);
    const struct plan *previous = view->previous;
    const bool has_route = !plan_has_no_route(plan);
    const enum relief relief = (enum relief)(((int)plan->relief + view->page) % RELIEF_COUNT);
    const bool has_steep = relief_draw(plan, relief, canvas, &camera);
    const uint32_t pixel = relief_has_pixels(relief, canvas) ? 0x2588 : 0;
    const struct series legend[] = {
        {.label = has_route ? "route" : NULL,
         .colour = COLOUR_ROUTE,
         .stroke = STROKE_HEAVY,
         .swatch = pixel},
        {.label = has_steep ? "too steep" : NULL, .colour = COLOUR_BAD, .swatch = STEEP_GLYPH},
        {.label = has_route ? NULL : "reachable",
         .colour = COLOUR_REACHED,
         .swatch = REACHED_GLYPH},
    };

    if (previous)
        draw_route(
            previous, canvas, &camera,
            &(struct series){.colour = COLOUR_FAINT, .stroke = STROKE_RINGS, .swatch = pixel});
    draw_route(plan, canvas, &camera, &legend[0]);
    camera_mark(&camera, canvas, heightmap_position(plan->map, plan->start), 'S',
                ink_reverse(COLOUR_START));
    camera_mark(&camera, canvas, heightmap_position(plan->map, plan->goal), 'G',
                ink_reverse(COLOUR_GOAL));

    struct canvas row = canvas_window(canvas, heading);
    struct rect rest = canvas_bounds(&row);
    rect_take_left(&rest, relief_draw_key(plan, relief, &row, &camera) + 3);
    rect_take_left(&rest, plot_legend(&row, rest, legend, COUNT_OF(legend)) + 2);
    draw_scale(&row, &camera, rest.cols);
    return camera;
}

/* The ball's energy is drawn as the height that it could climb to: the line that it only just
 * keeps above the ground. Resistance makes that line fall. */
static void draw_profile(const struct plan *plan, struct canvas *canvas, struct rect area)
{
    const struct route *route = &plan->route;
    const struct route_point *first = &route->points[0], *last = &route->points[route->count - 1];
    const double top = first->height + plan->launch.head;
    const struct vec2 energy[] = {{0.0, top}, {last->run, top - plan->resistance * last->run}};
    char label[64];
    snprintf(label, sizeof label, "reach of a ball launched at %s m/s",
             number_brief(plan->launch.speed, 3).text);

    const struct series series[] = {
        {.label = label,
         .colour = COLOUR_BODY,
         .stroke = STROKE_DOTS,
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
static int profile_rows(const struct plan *plan, struct rect area)
{
    const struct vec2 size = box_size(heightmap_extent(plan->map));
    const int spare = area.rows - 2 - floor_int(area.cols * size.y / size.x / 2.0);
    return clamp_int(max_int(spare, area.rows * 3 / 10), LEAST_PROFILE_ROWS, MOST_PROFILE_ROWS);
}

struct camera plan_draw(const void *result, const struct view *view, struct canvas *canvas)
{
    const struct plan *plan = result;
    struct rect area = canvas_bounds(canvas);
    if (plan->route.count > 1 && area.rows >= LEAST_ROWS_FOR_PROFILE &&
        !(view->layers & LAYER_NO_PROFILE))
        draw_profile(plan, canvas, rect_take_bottom(&area, profile_rows(plan, area)));
    return draw_map(plan, view, canvas, area);
}

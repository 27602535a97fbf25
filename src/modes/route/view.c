#include "modes/route/view.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/memory.h"
#include "modes/ground/map_axes.h"
#include "modes/route/result.h"
#include "plot/chart.h"

enum { LEAST_ROWS_FOR_PROFILE = 14, LEAST_PROFILE_ROWS = 7, MOST_PROFILE_ROWS = 16 };
enum { LEAST_PROFILE_COLS = 30, PROFILE_GAP = 2 };

static const struct style steep = {COLOUR_BAD, .ascii = '^'};

/* The usual colour for what was reached is lost among the greens of the relief. */
static const struct style reached = {COLOUR_DEFAULT, .ascii = 'o'};

struct markings {
    const struct route_result *result;
    double width; /* of a sample, in metres */
    bool *has_steep;
};

/* A sample may stand for many cells, and is marked if a third of those tried are steep. */
static struct field_tint marking_at(const void *context, struct vec2 at)
{
    const struct markings *markings = context;
    const struct route_result *result = markings->result;
    if (isnan(heightmap_sample(result->map, at)))
        return tint_none();
    if (route_is_unsolved(result) &&
        route_region_holds(&result->reached, result->map, heightmap_cell_near(result->map, at)))
        return tint_flat(reached);

    int count = 0;
    for (int across = 0; across < 2; across++) {
        for (int down = -1; down <= 1; down++) {
            const struct vec2 near =
                vec2_along(at, vec2(0.5 * across - 0.25, down / 1.5), markings->width);
            count += moves_are_steep(&result->moves, heightmap_cell_near(result->map, near));
        }
    }
    *markings->has_steep = *markings->has_steep || count >= 2;
    return count >= 2 ? tint_flat(steep) : tint_none();
}

static void draw_route(const struct pane *pane, struct style style,
                       const struct route_result *result)
{
    struct polyline line = polyline_begin(pane, style);
    for (size_t i = 0; i < result->route.count; i++)
        polyline_to(&line, heightmap_position(result->map, result->route.points[i].cell));
    polyline_end(&line);
}

static struct camera draw_map(const struct route_result *result, const struct study_view *view,
                              struct drawing *drawing, struct rect area, struct rect heading)
{
    const struct pane pane = map_axes_draw(drawing, area, result->map, &view->viewport);
    const struct relief relief = {
        result->map, result->setup->file.lowest, result->setup->file.highest,
        .kind = (enum relief_kind)(((int)result->relief + view->page) % RELIEF_COUNT)};
    const struct style route = STYLE(COLOUR_ROUTE, .line = LINE_SOLID, .is_bold = true);
    const bool has_route = !route_is_unsolved(result);
    bool has_steep = false;

    relief_draw(&pane, &relief);
    draw_field(&pane,
               &(struct draw_field){
                   marking_at, &(struct markings){result, pane_sample_width(&pane), &has_steep},
                   heightmap_extent(result->map), .is_overlay = true});
    if (view->previous)
        draw_route(&pane, STYLE(COLOUR_FAINT, LINE_SOLID, Z_SCENERY, .ascii = '~'), view->previous);
    draw_route(&pane, route, result);
    draw_badge(&pane, COLOUR_START, heightmap_position(result->map, result->start), 'S');
    draw_badge(&pane, COLOUR_GOAL, heightmap_position(result->map, result->goal), 'G');

    struct relief_legend_text words;
    const struct plot_series legend[] = {
        relief_legend(drawing, pane.camera.area.rows, &relief, &words),
        {has_route ? "route" : NULL, .style = route},
        {has_steep ? "too steep" : NULL, steep, .form = FORM_OVERLAY},
        {has_route ? NULL : "reachable", reached, .form = FORM_OVERLAY},
    };
    legend_draw(drawing, heading, legend, COUNT_OF(legend));
    rect_take_left(&heading, legend_width(drawing, legend, COUNT_OF(legend)) + 2);
    map_axes_draw_scale(&pane, heading);
    return pane.camera;
}

/* The ball's energy is drawn as the height that it could climb to: the line that it only just
 * keeps above the ground. Resistance makes that line fall. */
static void draw_profile(const struct route_result *result, struct drawing *drawing,
                         struct rect area)
{
    const struct route *route = &result->route;
    const struct route_point *first = &route->points[0], *last = &route->points[route->count - 1];
    const double top = first->height + result->launch.head;
    const struct vec2 energy[] = {{0.0, top}, {last->run, top - result->resistance * last->run}};
    char label[80];
    snprintf(label, sizeof label,
             area.cols >= 70 ? "highest a ball launched at %s m/s can climb" : "reach at %s m/s",
             number_brief(result->launch.speed, 3).text);

    const struct plot_series series[] = {
        {label, STYLE(COLOUR_ACCENT, .line = LINE_STARS), SERIES_POINTS(energy, 2, x, y)},
        {"ground", STYLE(COLOUR_ROUTE), SERIES_POINTS(route->points, route->count, run, height)},
    };
    chart_draw(drawing, area,
               &(struct chart){"Height (m)", "distance on the map (m)", .series = series,
                               .series_count = COUNT_OF(series)});
}

/* The profile goes wherever that leaves the map larger: beside a tall one, or below a wide one. */
static struct rect take_profile(const struct route_result *result, struct rect *area)
{
    enum { AXIS_COLS = 8, AXIS_ROWS = 2 };
    const struct vec2 size = box_size(heightmap_extent(result->map));
    const double cols_a_row = 2.0 * size.x / size.y;
    const int spare_rows = area->rows - AXIS_ROWS - floor_int(area->cols / cols_a_row);
    const int rows =
        clamp_int(max_int(spare_rows, area->rows * 3 / 10), LEAST_PROFILE_ROWS, MOST_PROFILE_ROWS);
    const int spare_cols = area->cols - AXIS_COLS - floor_int((area->rows - 1) * cols_a_row);
    const int cols = max_int(spare_cols, max_int(area->cols * 3 / 10, LEAST_PROFILE_COLS));

    if (area->cols - cols - AXIS_COLS <= (area->rows - rows - AXIS_ROWS) * cols_a_row)
        return rect_take_bottom(area, rows);
    struct rect beside = rect_take_right(area, cols);
    rect_take_left(&beside, PROFILE_GAP);
    return beside;
}

struct camera route_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                         struct rect area)
{
    const struct route_result *result = solved;
    const bool has_room = area.rows >= LEAST_ROWS_FOR_PROFILE;
    const struct rect heading = rect_take_top(&area, area.rows > 2);
    rect_take_top(&area, drawing_is_figure(drawing));
    struct rect map = area;
    if (has_room && !(view->layers & ROUTE_HIDES_PROFILE)) {
        const struct rect profile = take_profile(result, &map);
        if (result->route.count > 1)
            draw_profile(result, drawing, profile);
        else /* the map grows into the room, but does not move sideways from under the mouse */
            map.rows = area.rows;
    }
    return draw_map(result, view, drawing, map, heading);
}

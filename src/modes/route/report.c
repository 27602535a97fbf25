/* A plan in words, as JSON and as CSV. */
#include "base/maths.h"
#include "modes/route/plan.h"

static const struct {
    const char *key, *words;
} formats[] = {
    [HEIGHTS_ESRI] = {"esri", "ESRI grid"},
    [HEIGHTS_MATRIX] = {"matrix", "matrix"},
    [HEIGHTS_SIDE_VIEW] = {"side-view", "side view, extended to"},
    [HEIGHTS_PGM] = {"pgm", "PGM picture"},
};

static void summarise_route(const struct plan *plan, struct summary *summary)
{
    if (plan_has_no_route(plan)) {
        summary_note(summary, COLOUR_BAD,
                     "No route: the start reaches %zu cell%s with --max-slope %s",
                     plan->reached.size, plan->reached.size == 1 ? "" : "s",
                     number_brief(to_degrees(plan->max_slope), 4).text);
        return;
    }
    const struct route_point *end = &plan->route.points[plan->route.count - 1];
    summary_add(summary, "cost %s", number_brief(end->cost, 5).text);
    summary_add(summary, "length %s m", number_brief(end->length, 5).text);
    summary_add(summary, "climb %s m", number_brief(plan->route.climb, 4).text);
    summary_add(summary, "launch speed %s m/s", number_brief(plan->launch.speed, 3).text);
}

/* On a screen, the end that the keys move is in brackets, as the picked parameter is. */
static void summarise_ends(const struct plan *plan, const struct view *view,
                           struct summary *summary)
{
    const bool start = view->is_interactive && view->layers & LAYER_MOVES_START;
    const bool goal = view->is_interactive && !start;
    summary_add(summary, "from %s%d,%d%s to %s%d,%d%s%s", start ? "[" : "", plan->start.x,
                plan->start.y, start ? "]" : "", goal ? "[" : "", plan->goal.x, plan->goal.y,
                goal ? "]" : "",
                plan->start_is_chosen || plan->goal_is_chosen ? " (far apart)" : "");
}

static void summarise_guesses(const struct height_file *file, struct summary *summary)
{
    if (file->degrees > 0.0)
        summary_note(summary, COLOUR_WARNING,
                     "Cell size %.3g taken as degrees and converted; --cell-size overrides it",
                     file->degrees);
    if (!file->has_cell_size)
        summary_note(summary, COLOUR_WARNING,
                     "The file gives no cell size, so it is 1 m; --cell-size sets it");
    if (file->dropped_row_numbers)
        summary_note(summary, COLOUR_WARNING,
                     "The first column was taken for row numbers, and left out");
    if (file->dropped_column_numbers)
        summary_note(summary, COLOUR_WARNING,
                     "The first row was taken for column numbers, and left out");
}

void plan_summarise(const void *result, const struct view *view, struct summary *summary)
{
    const struct plan *plan = result;
    const struct heightmap *map = plan->map;

    summarise_route(plan, summary);
    summarise_ends(plan, view, summary);
    summary_add(summary, "%s %dx%d", formats[plan->ground->format].words, map->width, map->height);
    if (map->cell.x == map->cell.y)
        summary_add(summary, "cells %s m", number_brief(map->cell.x, 3).text);
    else
        summary_add(summary, "cells %s by %s m", number_brief(map->cell.x, 3).text,
                    number_brief(map->cell.y, 3).text);
    if (plan->ground->gaps > 0)
        summary_add(summary, "%zu without data (blank)", plan->ground->gaps);
    summarise_guesses(&plan->ground->file, summary);
}

static void json_cell(struct json *json, const char *key, struct point cell)
{
    json_pair(json, key, vec2(cell.x, cell.y));
}

void plan_write_json(const void *result, struct json *json)
{
    const struct plan *plan = result;
    const struct route *route = &plan->route;
    const double degrees = plan->ground->file.degrees;
    const bool solved = route->count > 0;
    const double none = NAN;

    json_string(json, "input_format", formats[plan->ground->format].key);
    json_integer(json, "columns", plan->map->width);
    json_integer(json, "rows", plan->map->height);
    json_pair(json, "cell_size", plan->map->cell);
    json_number(json, "cell_degrees", degrees > 0.0 ? degrees : none);
    json_cell(json, "start", plan->start);
    json_cell(json, "goal", plan->goal);
    json_bool(json, "solved", solved);
    json_number(json, "cost", solved ? route->points[route->count - 1].cost : none);
    json_number(json, "length", solved ? route->points[route->count - 1].length : none);
    json_number(json, "climb", solved ? route->climb : none);
    json_number(json, "launch_speed", solved ? plan->launch.speed : none);
    json_open_array(json, "path");
    for (size_t i = 0; i < route->count; i++)
        json_cell(json, NULL, route->points[i].cell);
    json_close_array(json);
}

void plan_write_csv(const void *result, struct csv *csv)
{
    const struct plan *plan = result;
    csv_header(csv, "x,y,height,distance,cost");
    for (size_t i = 0; i < plan->route.count; i++) {
        const struct route_point *point = &plan->route.points[i];
        csv_integer(csv, point->cell.x);
        csv_integer(csv, point->cell.y);
        csv_number(csv, point->height);
        csv_number(csv, point->length);
        csv_number(csv, point->cost);
        if (!csv_end_row(csv))
            return;
    }
}

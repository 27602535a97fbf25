#include "modes/route/report.h"

#include "base/maths.h"
#include "modes/ground/ground.h"
#include "modes/route/result.h"
#include "modes/route/view.h"

static void summarise_route(const struct route_result *result, struct summary *summary)
{
    if (route_is_unsolved(result)) {
        summary_note(summary, COLOUR_BAD,
                     "No route: the start reaches %zu cell%s with --max-slope %s",
                     result->reached.size, result->reached.size == 1 ? "" : "s",
                     number_brief(to_degrees(result->max_slope), 4).text);
        return;
    }
    const struct route_point *end = &result->route.points[result->route.count - 1];
    summary_add(summary, "cost %s", number_brief(end->cost, 5).text);
    summary_add(summary, "length %s m", number_brief(end->length, 5).text);
    summary_add(summary, "climb %s m", number_brief(result->route.climb, 4).text);
    summary_add(summary, "launch speed %s m/s", number_brief(result->launch.speed, 3).text);
}

/* On a screen, the end that the keys move is in brackets, as the picked parameter is. */
static void summarise_ends(const struct route_result *result, const struct study_view *view,
                           struct summary *summary)
{
    const bool start = view->is_interactive && view->layers & ROUTE_MOVES_START;
    const bool goal = view->is_interactive && !start;
    summary_add(summary, "from %s%d,%d%s to %s%d,%d%s%s", start ? "[" : "", result->start.x,
                result->start.y, start ? "]" : "", goal ? "[" : "", result->goal.x, result->goal.y,
                goal ? "]" : "",
                result->start_is_chosen || result->goal_is_chosen ? " (far apart)" : "");
}

static struct vec2 coordinates_of(const struct route_result *result, struct point cell)
{
    return geo_coordinates(&result->setup->file.transform, vec2(cell.x, cell.y));
}

static bool has_coordinates(const struct route_result *result)
{
    return result->setup->file.transform.is_known;
}

static void summarise_coordinates(const struct route_result *result, struct summary *summary)
{
    const struct vec2 start = coordinates_of(result, result->start);
    const struct vec2 goal = coordinates_of(result, result->goal);
    if (has_coordinates(result))
        summary_add(summary, "%s %.7g,%.7g to %.7g,%.7g",
                    result->setup->file.transform.crs.kind == CRS_DEGREES ? "lon,lat"
                                                                          : "on the map",
                    start.x, start.y, goal.x, goal.y);
}

void route_summarise(const void *solved, const struct study_view *view, struct summary *summary)
{
    const struct route_result *result = solved;

    summarise_route(result, summary);
    summarise_ends(result, view, summary);
    summarise_coordinates(result, summary);
    ground_summarise(&result->setup->file, summary);
}

static void json_coordinates(const struct route_result *result, struct json *json)
{
    const int epsg = result->setup->file.transform.crs.epsg;
    char name[24];
    snprintf(name, sizeof name, "EPSG:%d", epsg);
    json_string(json, "crs", epsg > 0 ? name : NULL);
    if (!has_coordinates(result)) {
        json_null(json, "map_start");
        json_null(json, "map_goal");
        json_null(json, "map_path");
        return;
    }
    json_pair(json, "map_start", coordinates_of(result, result->start));
    json_pair(json, "map_goal", coordinates_of(result, result->goal));
    json_open_array(json, "map_path");
    for (size_t i = 0; i < result->route.count; i++)
        json_pair(json, NULL, coordinates_of(result, result->route.points[i].cell));
    json_close_array(json);
}

static void json_measures(const struct route_result *result, struct json *json)
{
    const struct route *route = &result->route;
    const bool has_route = route->count > 0;
    const double none = NAN;

    json_bool(json, "solved", has_route);
    json_number(json, "cost", has_route ? route->points[route->count - 1].cost : none);
    json_number(json, "length", has_route ? route->points[route->count - 1].length : none);
    json_number(json, "climb", has_route ? route->climb : none);
    json_number(json, "launch_speed", has_route ? result->launch.speed : none);
}

void route_write_json(const void *solved, struct json *json)
{
    const struct route_result *result = solved;
    const struct route *route = &result->route;

    ground_write_json(&result->setup->file, json);
    json_point(json, "start", result->start);
    json_point(json, "goal", result->goal);
    json_measures(result, json);
    json_open_array(json, "path");
    for (size_t i = 0; i < route->count; i++)
        json_point(json, NULL, route->points[i].cell);
    json_close_array(json);
    json_coordinates(result, json);
}

static void geojson_position(const struct route_result *result, struct json *json,
                             const struct route_point *point)
{
    struct vec2 position = coordinates_of(result, point->cell);
    crs_to_degrees(&result->setup->file.transform.crs, position, &position);
    json_open_array(json, NULL);
    json_number(json, NULL, position.x);
    json_number(json, NULL, position.y);
    json_number(json, NULL, point->height);
    json_close_array(json);
}

/* A line needs two positions, even if the start is the goal. */
static void geojson_geometry(const struct route_result *result, struct json *json)
{
    const struct route *route = &result->route;
    if (route->count == 0) {
        json_null(json, "geometry");
        return;
    }
    json_open_object(json, "geometry");
    json_string(json, "type", "LineString");
    json_open_array(json, "coordinates");
    for (size_t i = 0; i < route->count; i++)
        geojson_position(result, json, &route->points[i]);
    if (route->count == 1)
        geojson_position(result, json, route->points);
    json_close_array(json);
    json_close_object(json);
}

/*
 * RFC 7946 wants longitude and latitude. Where those cannot be worked out, the map's own
 * coordinates are given with the `crs` member of the 2008 format, which GIS programs still read.
 */
static void geojson_crs(const struct route_result *result, struct json *json)
{
    const struct geo_transform *transform = &result->setup->file.transform;
    struct vec2 unused;
    char name[48];
    if (crs_to_degrees(&transform->crs, transform->origin, &unused))
        return;
    if (transform->crs.epsg == 0) {
        json_null(json, "crs");
        return;
    }
    snprintf(name, sizeof name, "urn:ogc:def:crs:EPSG::%d", transform->crs.epsg);
    json_open_object(json, "crs");
    json_string(json, "type", "name");
    json_open_object(json, "properties");
    json_string(json, "name", name);
    json_close_object(json);
    json_close_object(json);
}

void route_write_geojson(const void *solved, struct json *json)
{
    json_string(json, "type", "FeatureCollection");
    geojson_crs(solved, json);
    json_open_array(json, "features");
    json_open_object(json, NULL);
    json_string(json, "type", "Feature");
    json_open_object(json, "properties");
    json_measures(solved, json);
    json_close_object(json);
    geojson_geometry(solved, json);
    json_close_object(json);
    json_close_array(json);
}

void route_write_csv(const void *solved, struct csv *csv)
{
    const struct route_result *result = solved;
    csv_header(csv, has_coordinates(result) ? "x,y,height,distance,cost,map_x,map_y"
                                            : "x,y,height,distance,cost");
    for (size_t i = 0; i < result->route.count; i++) {
        const struct route_point *point = &result->route.points[i];
        csv_integer(csv, point->cell.x);
        csv_integer(csv, point->cell.y);
        csv_number(csv, point->height);
        csv_number(csv, point->length);
        csv_number(csv, point->cost);
        if (has_coordinates(result)) {
            csv_number(csv, coordinates_of(result, point->cell).x);
            csv_number(csv, coordinates_of(result, point->cell).y);
        }
        if (!csv_end_row(csv))
            return;
    }
}

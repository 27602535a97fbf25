#include "sim/marble/path.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/sorted.h"
#include "sim/route/route.h"

enum { LEAST_MARGIN = 200, MOST_DISTANCE = 100, SMOOTHING_PASSES = 3 };

struct marble_path marble_path_through(const struct vec2 *places, int count)
{
    const struct marble_path path = {memory_copy(places, (size_t)count, sizeof *places),
                                     memory_new((size_t)count, sizeof(double)), count};
    for (int i = 1; i < count; i++)
        path.along[i] = path.along[i - 1] + vec2_distance(places[i - 1], places[i]);
    return path;
}

void marble_path_free(struct marble_path *path)
{
    free(path->places);
    free(path->along);
    *path = (struct marble_path){0};
}

/* The part of the map in which a route is sought, with the cells that it must avoid left empty. */
struct search {
    const struct marble_world *world;
    struct point corner, from, to; /* the first on the whole map, the others on the part */
    struct heightmap part;
    unsigned char *distance; /* steps to the nearest cell that is flooded, empty or steep */
};

static struct search search_between(const struct marble_world *world, struct vec2 start,
                                    struct vec2 goal)
{
    const struct heightmap *map = world->map;
    const struct point from = surface_cell_near(map, start);
    const struct point to = surface_cell_near(map, goal);
    const int margin = LEAST_MARGIN + point_steps(from, to);
    const struct point corner = {max_int(min_int(from.x, to.x) - margin, 0),
                                 max_int(min_int(from.y, to.y) - margin, 0)};
    struct search search = {
        .world = world,
        .corner = corner,
        .from = {from.x - corner.x, from.y - corner.y},
        .to = {to.x - corner.x, to.y - corner.y},
        .part = heightmap_new(min_int(max_int(from.x, to.x) + margin + 1, map->width) - corner.x,
                              min_int(max_int(from.y, to.y) + margin + 1, map->height) - corner.y)};
    search.part.cell = map->cell;
    search.distance = memory_new(heightmap_count(&search.part), 1);
    return search;
}

static double land_height(const struct search *search, int x, int y)
{
    const double height = heightmap_at(search->world->map,
                                       (struct point){search->corner.x + x, search->corner.y + y});
    return height >= search->world->physics.water ? height : (double)NAN;
}

static bool is_steep(const struct search *search, int x, int y, double steepest)
{
    const struct vec2 rise = {land_height(search, x + 1, y) - land_height(search, x - 1, y),
                              land_height(search, x, y + 1) - land_height(search, x, y - 1)};
    return square(rise.x / search->part.cell.x) + square(rise.y / search->part.cell.y) >
           square(2.0 * steepest);
}

/* One sweep each way gives every cell its distance in steps. */
static void measure_distances(struct search *search, double steepest)
{
    const size_t count = heightmap_count(&search->part), width = (size_t)search->part.width;
    unsigned char *distance = search->distance;
    for (size_t i = 0; i < count; i++) {
        const struct point cell = heightmap_cell(&search->part, i);
        const bool is_bad = isnan(land_height(search, cell.x, cell.y)) ||
                            is_steep(search, cell.x, cell.y, steepest);
        const int beside = min_int(cell.x > 0 ? distance[i - 1] : MOST_DISTANCE,
                                   cell.y > 0 ? distance[i - width] : MOST_DISTANCE);
        distance[i] = (unsigned char)(is_bad ? 0 : min_int(beside + 1, MOST_DISTANCE));
    }
    for (size_t i = count; i-- > 0;) {
        const int beside = min_int((i + 1) % width ? distance[i + 1] : MOST_DISTANCE,
                                   i + width < count ? distance[i + width] : MOST_DISTANCE);
        distance[i] = (unsigned char)min_int(distance[i], beside + 1);
    }
}

/* Near the ends, any cell above water will do. */
static bool find_route(struct route *route, struct search *search, int clearance, double climb_cost)
{
    for (size_t i = 0; i < heightmap_count(&search->part); i++) {
        const struct point cell = heightmap_cell(&search->part, i);
        const int to_end = min_int(point_steps(cell, search->from), point_steps(cell, search->to));
        const bool is_open = search->distance[i] > clearance || to_end <= clearance + 1;
        search->part.heights[i] = is_open ? land_height(search, cell.x, cell.y) : (double)NAN;
        if (to_end == 0 && isnan(search->part.heights[i]))
            search->part.heights[i] = search->world->physics.water;
    }
    const struct route_moves moves = route_moves_new(&search->part, M_PI / 2.0, climb_cost);
    return route_plan(route, &moves, search->from, search->to);
}

static struct marble_path path_along(const struct search *search, const struct route *route,
                                     struct vec2 start, struct vec2 goal)
{
    const struct heightmap *map = search->world->map;
    const int count = max_int((int)route->count, 2);
    struct vec2 *places = memory_new((size_t)count, sizeof *places);
    for (int i = 1; i + 1 < count; i++) {
        const struct point cell = {search->corner.x + route->points[i].cell.x,
                                   search->corner.y + route->points[i].cell.y};
        places[i] = surface_position(map, cell);
    }
    places[0] = start;
    places[count - 1] = goal;
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
        for (int i = 1; i + 1 < count; i++)
            places[i] = vec2_lerp(places[i], vec2_lerp(places[i - 1], places[i + 1], 0.5), 0.5);
    }
    const struct marble_path path = marble_path_through(places, count);
    free(places);
    return path;
}

struct marble_path marble_path_find(const struct marble_world *world, struct vec2 start,
                                    struct vec2 goal, double steepest, double climb_cost)
{
    static const double slope_factors[] = {1.0, 2.0, 4.0, INFINITY};
    const int clearance = clamp_int(round_int(3.0 * world->physics.radius / world->map->cell.x), 1,
                                    MOST_DISTANCE - 1);
    struct search search = search_between(world, start, goal);
    struct route route = {0};
    struct marble_path path = {0};

    for (size_t i = isinf(steepest) ? COUNT_OF(slope_factors) - 1 : 0;
         i < COUNT_OF(slope_factors) && path.count == 0; i++) {
        measure_distances(&search, steepest * slope_factors[i]);
        if (find_route(&route, &search, clearance, climb_cost) ||
            (clearance > 1 && find_route(&route, &search, clearance / 2, climb_cost)) ||
            (isinf(slope_factors[i]) && find_route(&route, &search, 0, climb_cost)))
            path = path_along(&search, &route, start, goal);
    }
    route_free(&route);
    heightmap_free(&search.part);
    free(search.distance);
    return path;
}

struct vec2 marble_path_at(const struct marble_path *path, double along)
{
    const size_t low =
        sorted_last_at_most(path->along, sizeof *path->along, (size_t)path->count - 1, along);
    const size_t high = low + 1;
    const double length = path->along[high] - path->along[low];
    return vec2_lerp(path->places[low], path->places[high],
                     length > 0.0 ? clamp((along - path->along[low]) / length, 0.0, 1.0) : 0.0);
}

double marble_path_bend_speed(const struct marble_path *path, double along, double reach,
                              double accel)
{
    const struct vec2 here = marble_path_at(path, along);
    const struct vec2 in = vec2_sub(here, marble_path_at(path, along - reach));
    const struct vec2 out = vec2_sub(marble_path_at(path, along + reach), here);
    const bool is_at_end = vec2_length(in) == 0.0 || vec2_length(out) == 0.0;
    const double bend = is_at_end ? 0.0 : vec2_distance(vec2_unit(in), vec2_unit(out));
    return sqrt(accel * reach / (bend + 1e-3));
}

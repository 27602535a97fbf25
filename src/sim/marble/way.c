#include "sim/marble/way.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/route/route.h"

enum { LEAST_MARGIN = 200, MOST_ROOM = 100, EASINGS = 3 };

struct marble_way marble_way_through(const struct vec2 *places, int count)
{
    const struct marble_way way = {memory_copy(places, (size_t)count, sizeof *places),
                                   memory_new((size_t)count, sizeof(double)), count};
    for (int i = 1; i < count; i++)
        way.along[i] = way.along[i - 1] + vec2_distance(places[i - 1], places[i]);
    return way;
}

void marble_way_free(struct marble_way *way)
{
    free(way->places);
    free(way->along);
    *way = (struct marble_way){0};
}

/* The part of the map in which a route is sought, with the cells that it must avoid left empty. */
struct search {
    const struct marble_world *world;
    struct point corner, from, to; /* the first on the whole map, the others on the part */
    struct heightmap part;
    unsigned char *room; /* cells to the nearest one that is wet, empty or steep */
};

static struct search search_between(const struct marble_world *world, struct vec2 start,
                                    struct vec2 goal)
{
    const struct heightmap *map = world->map;
    const struct point from = heightmap_cell_near(map, surface_flip(map, start));
    const struct point to = heightmap_cell_near(map, surface_flip(map, goal));
    const int margin = LEAST_MARGIN + abs(to.x - from.x) + abs(to.y - from.y);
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
    search.room = memory_new(heightmap_count(&search.part), 1);
    return search;
}

static double dry_height(const struct search *search, int x, int y)
{
    const double height = heightmap_at(search->world->map,
                                       (struct point){search->corner.x + x, search->corner.y + y});
    return height >= search->world->physics.water ? height : (double)NAN;
}

static bool is_steep(const struct search *search, int x, int y, double steepest)
{
    const struct vec2 rise = {dry_height(search, x + 1, y) - dry_height(search, x - 1, y),
                              dry_height(search, x, y + 1) - dry_height(search, x, y - 1)};
    return square(rise.x / search->part.cell.x) + square(rise.y / search->part.cell.y) >
           square(2.0 * steepest);
}

/* One sweep each way gives every cell its distance in steps. */
static void measure_room(struct search *search, double steepest)
{
    const size_t count = heightmap_count(&search->part), width = (size_t)search->part.width;
    unsigned char *room = search->room;
    for (size_t i = 0; i < count; i++) {
        const struct point cell = heightmap_cell(&search->part, i);
        const bool is_bad =
            isnan(dry_height(search, cell.x, cell.y)) || is_steep(search, cell.x, cell.y, steepest);
        const int beside =
            min_int(cell.x > 0 ? room[i - 1] : MOST_ROOM, cell.y > 0 ? room[i - width] : MOST_ROOM);
        room[i] = (unsigned char)(is_bad ? 0 : min_int(beside + 1, MOST_ROOM));
    }
    for (size_t i = count; i-- > 0;) {
        const int beside = min_int((i + 1) % width ? room[i + 1] : MOST_ROOM,
                                   i + width < count ? room[i + width] : MOST_ROOM);
        room[i] = (unsigned char)min_int(room[i], beside + 1);
    }
}

static int steps_between(struct point a, struct point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* Near the ends, any dry cell will do. */
static bool find_route(struct route *route, struct search *search, int clearance, double climb_cost)
{
    for (size_t i = 0; i < heightmap_count(&search->part); i++) {
        const struct point cell = heightmap_cell(&search->part, i);
        const int to_end =
            min_int(steps_between(cell, search->from), steps_between(cell, search->to));
        const bool is_open = search->room[i] > clearance || to_end <= clearance + 1;
        search->part.heights[i] = is_open ? dry_height(search, cell.x, cell.y) : (double)NAN;
        if (to_end == 0 && isnan(search->part.heights[i]))
            search->part.heights[i] = search->world->physics.water;
    }
    const struct moves moves = moves_on(&search->part, M_PI / 2.0, climb_cost);
    return route_plan(route, &moves, search->from, search->to);
}

static struct marble_way way_along(const struct search *search, const struct route *route,
                                   struct vec2 start, struct vec2 goal)
{
    const struct heightmap *map = search->world->map;
    const int count = max_int((int)route->count, 2);
    struct vec2 *places = memory_new((size_t)count, sizeof *places);
    for (int i = 1; i + 1 < count; i++) {
        const struct point cell = {search->corner.x + route->points[i].cell.x,
                                   search->corner.y + route->points[i].cell.y};
        places[i] = surface_flip(map, heightmap_position(map, cell));
    }
    places[0] = start;
    places[count - 1] = goal;
    for (int pass = 0; pass < EASINGS; pass++) {
        for (int i = 1; i + 1 < count; i++)
            places[i] = vec2_lerp(places[i], vec2_lerp(places[i - 1], places[i + 1], 0.5), 0.5);
    }
    const struct marble_way way = marble_way_through(places, count);
    free(places);
    return way;
}

struct marble_way marble_way_find(const struct marble_world *world, struct vec2 start,
                                  struct vec2 goal, double steepest, double climb_cost)
{
    static const double steepenings[] = {1.0, 2.0, 4.0, INFINITY};
    const int clearance =
        clamp_int(round_int(3.0 * world->physics.radius / world->map->cell.x), 1, MOST_ROOM - 1);
    struct search search = search_between(world, start, goal);
    struct route route = {0};
    struct marble_way way = {0};

    for (size_t i = isinf(steepest) ? COUNT_OF(steepenings) - 1 : 0;
         i < COUNT_OF(steepenings) && way.count == 0; i++) {
        measure_room(&search, steepest * steepenings[i]);
        if (find_route(&route, &search, clearance, climb_cost) ||
            (clearance > 1 && find_route(&route, &search, clearance / 2, climb_cost)) ||
            (isinf(steepenings[i]) && find_route(&route, &search, 0, climb_cost)))
            way = way_along(&search, &route, start, goal);
    }
    route_free(&route);
    heightmap_free(&search.part);
    free(search.room);
    return way;
}

struct vec2 marble_way_at(const struct marble_way *way, double along)
{
    int low = 0, high = way->count - 1;
    while (high - low > 1) {
        const int middle = low + (high - low) / 2;
        if (way->along[middle] <= along)
            low = middle;
        else
            high = middle;
    }
    const double length = way->along[high] - way->along[low];
    return vec2_lerp(way->places[low], way->places[high],
                     length > 0.0 ? clamp((along - way->along[low]) / length, 0.0, 1.0) : 0.0);
}

double marble_way_bend_speed(const struct marble_way *way, double along, double reach, double accel)
{
    const struct vec2 here = marble_way_at(way, along);
    const struct vec2 in = vec2_sub(here, marble_way_at(way, along - reach));
    const struct vec2 out = vec2_sub(marble_way_at(way, along + reach), here);
    const bool is_at_end = vec2_length(in) == 0.0 || vec2_length(out) == 0.0;
    const double bend = is_at_end ? 0.0 : vec2_distance(vec2_unit(in), vec2_unit(out));
    return sqrt(accel * reach / (bend + 1e-3));
}

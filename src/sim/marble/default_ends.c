#include "sim/marble/default_ends.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

enum { SLOPE_REACH = 30, GOAL_REACH = 100, SIDE = 2 * GOAL_REACH + 1 };

struct vec2 marble_default_start(const struct heightmap *map, double water)
{
    const struct point wanted = {map->width / 4, map->height - 1 - map->height / 4};
    struct vec2 best = {NAN, NAN};
    double nearest = INFINITY;
    if (heightmap_at(map, wanted) > water)
        return surface_position(map, wanted);
    for (size_t i = 0; i < heightmap_count(map); i++) {
        const struct point cell = heightmap_cell(map, i);
        const double distance = square(cell.x - wanted.x) + square(cell.y - wanted.y);
        if (map->heights[i] > water && distance < nearest) {
            nearest = distance;
            best = surface_position(map, cell);
        }
    }
    return best;
}

/* Rise over run, by central differences. 0 at an edge of the data. */
static double slope_at(const struct heightmap *map, struct point cell)
{
    const struct vec2 rise = {heightmap_at(map, (struct point){cell.x + 1, cell.y}) -
                                  heightmap_at(map, (struct point){cell.x - 1, cell.y}),
                              heightmap_at(map, (struct point){cell.x, cell.y + 1}) -
                                  heightmap_at(map, (struct point){cell.x, cell.y - 1})};
    return isnan(rise.x + rise.y)
               ? 0.0
               : 0.5 * vec2_length(vec2(rise.x / map->cell.x, rise.y / map->cell.y));
}

double marble_mean_slope(const struct heightmap *map, struct vec2 place)
{
    const struct point middle = surface_cell_near(map, place);
    double sum = 0.0;
    int count = 0;
    for (int y = middle.y - SLOPE_REACH; y <= middle.y + SLOPE_REACH; y++) {
        for (int x = middle.x - SLOPE_REACH; x <= middle.x + SLOPE_REACH; x++) {
            count += !isnan(heightmap_at(map, (struct point){x, y}));
            sum += slope_at(map, (struct point){x, y});
        }
    }
    return sum / max_int(count, 1);
}

static bool is_inner(const struct heightmap *map, struct point cell)
{
    return cell.x > 1 && cell.y > 1 && cell.x < map->width - 2 && cell.y < map->height - 2;
}

/*
 * The search is breadth first, so the last cell reached is the farthest. Cells at least two from
 * the map's edge are preferred.
 */
struct vec2 marble_default_goal(const struct heightmap *map, double water, struct vec2 start,
                                double steepest)
{
    static const struct point steps[] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    const struct point first = surface_cell_near(map, start);
    struct point *queue = memory_new((size_t)SIDE * SIDE, sizeof *queue), best = first;
    bool *is_seen = memory_new((size_t)SIDE * SIDE, sizeof *is_seen);
    int count = 1;

    queue[0] = first;
    for (int next = 0; next < count; next++) {
        const struct point from = queue[next];
        if (is_inner(map, from) || !is_inner(map, best))
            best = from;
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            const struct point to = {from.x + steps[i].x, from.y + steps[i].y};
            const struct point away = {to.x - first.x, to.y - first.y};
            if (abs(away.x) + abs(away.y) > GOAL_REACH || point_same(to, first))
                continue;
            bool *seen = &is_seen[(away.y + GOAL_REACH) * SIDE + away.x + GOAL_REACH];
            const double height = heightmap_at(map, to);
            if (!*seen && height > water && (next == 0 || slope_at(map, to) <= steepest)) {
                *seen = true;
                queue[count++] = to;
            }
        }
    }
    free(queue);
    free(is_seen);
    return surface_position(map, best);
}

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/rng.h"
#include "sim/route/region.h"
#include "sim/route/route.h"
#include "support/check.h"

static struct heightmap map_of(int width, int height, const double *heights)
{
    struct heightmap map = {width, height, {1.0, 1.0}, NULL};
    map.heights = memory_copy(heights, heightmap_count(&map), sizeof *heights);
    return map;
}

/* From the top left cell to the bottom right one; NaN if there is no way. */
static double cost_across(const struct heightmap *map, double degrees, double climb_cost)
{
    const struct route_moves moves = route_moves_new(map, to_radians(degrees), climb_cost);
    struct route route;
    const bool found = route_plan(&route, &moves, (struct point){0, 0},
                                  (struct point){map->width - 1, map->height - 1});
    const double cost = found ? route.points[route.count - 1].cost : (double)NAN;
    route_free(&route);
    return cost;
}

TEST(only_ascent_is_charged)
{
    struct heightmap map = map_of(3, 1, (const double[]){0, 4, 0});
    map.cell = vec2(3, 3);
    assert_near(cost_across(&map, 60, 2), 5 + 2 * 4 + 5, 1e-12);
    assert_near(cost_across(&map, 60, 0), 10, 1e-12);
    heightmap_free(&map);
}

TEST(the_slope_limit_holds_both_ways_and_allows_the_limit_itself)
{
    for (int rise = -1; rise <= 1; rise += 2) {
        struct heightmap map = map_of(2, 1, (const double[]){0, rise});
        assert_near(cost_across(&map, 45, 0), M_SQRT2, 1e-12);
        assert_true(isnan(cost_across(&map, 44.999, 0)));
        heightmap_free(&map);
    }
}

TEST(no_move_cuts_the_corner_of_a_cell_without_data)
{
    struct heightmap map = map_of(2, 2, (const double[]){0, NAN, 0, 0});
    assert_near(cost_across(&map, 60, 2), 2, 1e-12);
    map.heights[1] = 1000; /* a cliff beside a move does not matter */
    assert_near(cost_across(&map, 60, 2), M_SQRT2, 1e-12);
    heightmap_free(&map);
}

TEST(cells_need_not_be_square)
{
    struct heightmap map = heightmap_new(2, 4);
    map.cell = vec2(3, 4);
    assert_near(cost_across(&map, 60, 2), 5 + 4 + 4, 1e-12);
    heightmap_free(&map);
}

TEST(the_launch_speed_clears_the_worst_point_and_not_the_sum_of_climbs)
{
    struct heightmap map = map_of(6, 1, (const double[]){5, 6.5, 4, 6, 5, 5});
    const struct route_moves moves = route_moves_new(&map, M_PI / 2, 2);
    struct route route;
    assert_true(route_plan(&route, &moves, (struct point){0, 0}, (struct point){5, 0}));
    assert_near(route.climb, 3.5, 1e-12);
    assert_near(route_launch(&route, 9.8, 0).speed, sqrt(10.0 / 7.0 * 9.8 * 1.5), 1e-12);
    /* With this resistance the lower, later crest needs more: 1 + 0.3 * 3 against 1.5 + 0.3. */
    assert_near(route_launch(&route, 9.8, 0.3).speed, sqrt(10.0 / 7.0 * 9.8 * 1.9), 1e-12);
    route_free(&route);

    assert_true(route_plan(&route, &moves, (struct point){1, 0}, (struct point){5, 0}));
    assert_near(route_launch(&route, 9.8, 0).speed, 0, 0);
    route_free(&route);
    heightmap_free(&map);
}

TEST(the_largest_region_is_found_and_its_far_end)
{
    struct heightmap map = map_of(8, 1, (const double[]){0, 0, NAN, 0, 50, 50, 51, 52});
    const struct route_moves moves = route_moves_new(&map, to_radians(60), 2);
    struct point first = {0, 0};
    struct route_region region = route_region_largest(&moves, &first);
    assert_int_equal(first.x, 4);
    assert_int_equal(region.size, 4);
    assert_int_equal(route_region_farthest(&region, &map, (struct point){5, 0}).x, 7);
    assert_true(moves_are_steep(&moves, (struct point){4, 0}));
    assert_false(moves_are_steep(&moves, (struct point){1, 0}));
    route_region_free(&region);
    heightmap_free(&map);
}

struct rules {
    double gradient, climb_cost;
};

/* The rule for a move, written out again so that the reference shares nothing with the planner. */
static double reference_cost(const struct heightmap *map, struct rules rules, struct point from,
                             struct point to)
{
    const double run = hypot((to.x - from.x) * map->cell.x, (to.y - from.y) * map->cell.y);
    const double rise = heightmap_at(map, to) - heightmap_at(map, from);
    const double corners = heightmap_at(map, (struct point){from.x, to.y}) +
                           heightmap_at(map, (struct point){to.x, from.y});
    if (abs(to.x - from.x) > 1 || abs(to.y - from.y) > 1 || isnan(rise + corners) ||
        fabs(rise) / run > rules.gradient)
        return INFINITY;
    return hypot(run, rise) + rules.climb_cost * fmax(rise, 0.0);
}

/* The cost of every cell, to be freed. */
static double *dijkstra(const struct heightmap *map, struct rules rules, struct point start)
{
    const size_t count = heightmap_count(map);
    double *costs = memory_new(count, sizeof *costs);
    bool *settled = memory_new(count, sizeof *settled);
    for (size_t i = 0; i < count; i++)
        costs[i] = i == heightmap_index(map, start) ? 0.0 : (double)INFINITY;

    for (size_t round = 0; round < count; round++) {
        size_t least = count;
        for (size_t i = 0; i < count; i++) {
            if (!settled[i] && (least == count || costs[i] < costs[least]))
                least = i;
        }
        settled[least] = true;
        const struct point from = heightmap_cell(map, least);
        for (int i = 0; i < 9; i++) {
            const struct point to = {from.x + i % 3 - 1, from.y + i / 3 - 1};
            if (i != 4 && heightmap_contains(map, to)) {
                double *cost = &costs[heightmap_index(map, to)];
                *cost = fmin(*cost, costs[least] + reference_cost(map, rules, from, to));
            }
        }
    }
    free(settled);
    return costs;
}

static struct heightmap random_map(struct rng *rng)
{
    const int width = 1 + rng_below(rng, 14);
    struct heightmap map = heightmap_new(width, 1 + rng_below(rng, 14));
    const double roughness = rng_between(rng, 0, 6), tilt = rng_between(rng, -1, 1);
    const int gaps = rng_below(rng, 25);
    map.cell.x = rng_between(rng, 0.5, 3);
    map.cell.y = rng_chance(rng, 1, 2) ? map.cell.x : rng_between(rng, 0.5, 3);
    for (size_t i = 0; i < heightmap_count(&map); i++) {
        const double height = tilt * heightmap_cell(&map, i).x + rng_between(rng, 0, roughness);
        map.heights[i] = rng_chance(rng, gaps, 100) ? (double)NAN : height;
    }
    return map;
}

static void check_route(const struct route *route, const struct heightmap *map, struct rules rules,
                        double expected)
{
    const struct route_point *last = &route->points[route->count - 1];
    double cost = 0.0;
    for (size_t i = 1; i < route->count; i++)
        cost += reference_cost(map, rules, route->points[i - 1].cell, route->points[i].cell);
    assert_near(cost, expected, 1e-9);
    assert_near(last->cost, expected, 1e-9);
    assert_near(last->length + rules.climb_cost * route->climb, expected, 1e-9);
}

TEST(astar_equals_dijkstra_on_random_maps)
{
    struct rng rng = rng_seeded(1);
    int routes = 0, refusals = 0;
    for (int trial = 0; trial < 200; trial++) {
        struct heightmap map = random_map(&rng);
        const double slope = to_radians(rng_between(&rng, 20, 89));
        const struct rules rules = {tan(slope), rng_below(&rng, 4) * 1.5};
        const struct point start =
            heightmap_cell(&map, (size_t)rng_below(&rng, map.width * map.height));
        map.heights[heightmap_index(&map, start)] = 1.0;
        const struct route_moves moves = route_moves_new(&map, slope, rules.climb_cost);
        double *costs = dijkstra(&map, rules, start);
        struct route_region region = route_region_around(&moves, start);

        for (size_t i = 0; i < heightmap_count(&map); i += 3) {
            const struct point goal = heightmap_cell(&map, i);
            struct route route = {0};
            const bool found = !isnan(map.heights[i]) && route_plan(&route, &moves, start, goal);
            assert_true(found == (costs[i] < (double)INFINITY));
            assert_true(found == route_region_holds(&region, &map, goal));
            if (found) {
                check_route(&route, &map, rules, costs[i]);
                assert_at_most(moves_estimate(&moves, start, goal), costs[i] + 1e-9);
            }
            *(found ? &routes : &refusals) += 1;
            route_free(&route);
        }
        route_region_free(&region);
        free(costs);
        heightmap_free(&map);
    }
    assert_true(routes > 1000 && refusals > 500);
}

/* On level ground the cheapest way is as many diagonals as fit, and the rest straight. */
TEST(a_large_map_is_crossed_by_a_cheapest_route)
{
    struct heightmap map = heightmap_new(1100, 1000);
    const struct route_moves moves = route_moves_new(&map, to_radians(60), 2);
    struct route route;
    assert_true(route_plan(&route, &moves, (struct point){0, 0}, (struct point){1099, 999}));
    assert_relative(route.points[route.count - 1].cost, 999 * sqrt(2.0) + 100, 1e-12);
    route_free(&route);
    heightmap_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_map_is_crossed_by_a_cheapest_route),
        cmocka_unit_test(only_ascent_is_charged),
        cmocka_unit_test(the_slope_limit_holds_both_ways_and_allows_the_limit_itself),
        cmocka_unit_test(no_move_cuts_the_corner_of_a_cell_without_data),
        cmocka_unit_test(cells_need_not_be_square),
        cmocka_unit_test(the_launch_speed_clears_the_worst_point_and_not_the_sum_of_climbs),
        cmocka_unit_test(the_largest_region_is_found_and_its_far_end),
        cmocka_unit_test(astar_equals_dijkstra_on_random_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

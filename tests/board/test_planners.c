#include "support/check.h"

#include <stdlib.h>

#include "base/memory.h"
#include "board/boards.h"
#include "sim/board/connectivity.h"
#include "sim/board/fillet.h"
#include "sim/board/plan.h"
#include "sim/board/shortest.h"
#include "sim/board/speed_profile.h"
#include "sim/board/tangent_search.h"

static const struct board_limits capped = {20.0, 8.0, 0.0, 0.0};
static const struct board_limits uncapped = {20.0, INFINITY, 0.0, 0.0};

static double time_along(const struct board_path *path, struct board_limits limits)
{
    struct trajectory run = speed_profile_run(path, path->pieces[0].from, &limits);
    const double time = run.time;
    trajectory_free(&run);
    return time;
}

static double straight_time(double length, struct board_limits limits)
{
    struct board_path_piece line = {.heading = {1, 0}, .length = length};
    return time_along(&(struct board_path){.pieces = &line, .count = 1}, limits);
}

static struct board_path shortest_on(const struct board *board)
{
    struct board_space space = board_space_new(board);
    struct board_path path;
    if (!shortest_path(&space, board->start, board->goal, &path))
        path.length = INFINITY;
    board_space_free(&space);
    return path;
}

static double shortest_length(const struct board *board)
{
    struct board_path path = shortest_on(board);
    const double length = path.length;
    board_path_free(&path);
    return length;
}

struct summary {
    enum board_plan_outcome outcome;
    double time, length;
};

static struct summary plan_on(const struct board *board, struct board_plan_request request)
{
    struct board_space space = board_space_new(board);
    struct board_plan plan = board_plan(board, &space, &request);
    const struct summary summary = {plan.outcome, plan.run.time, plan.run.length};
    trajectory_free(&plan.run);
    board_space_free(&space);
    return summary;
}

static struct summary plan_with(const struct board *board, enum board_planner planner)
{
    return plan_on(board, (struct board_plan_request){.planner = planner, .limits = uncapped});
}

TEST(the_shortest_path_of_the_demo_is_three_lines_and_two_arcs)
{
    static const double lengths[] = {7.12390342, 0.728740374, 4, 0.584348421, 22.0850628};
    const struct board board = demo_board();
    struct board_path path = shortest_on(&board);
    assert_near(path.length, 34.522055, 1e-6);
    assert_at_most(path.length, 34.7912498); /* the length round square corners */
    assert_int_equal(path.count, 5);
    for (size_t i = 0; i < 5; i++)
        assert_relative(path.pieces[i].length, lengths[i], 1e-8);
    assert_relative(time_along(&path, capped), 4.87041178, 1e-7);
    assert_relative(time_along(&path, (struct board_limits){20, 8, 2, 0.0}), 4.78291178, 1e-7);
    board_path_free(&path);
}

TEST(the_grid_route_of_the_demo_has_the_octile_length)
{
    const struct board board = demo_board();
    struct board_space space = board_space_new(&board);
    struct mesh_points route;
    assert_true(mesh_route(&space, mesh_for(&space, 0.5), board.start, board.goal, &route));
    double length = 0.0;
    for (size_t i = 1; i < route.count; i++)
        length += vec2_distance(route.points[i - 1], route.points[i]);
    assert_near(length, 37.3847763, 1e-7);
    fillet_simplify(&space, &route);
    assert_int_equal(route.count, 4);
    free(route.points);
    board_space_free(&space);
}

TEST(a_straight_takes_the_time_of_a_triangle_or_a_trapezoid)
{
    assert_near(straight_time(2.0, capped), 0.632455532, 1e-9);
    assert_near(straight_time(20.0, capped), 2.9, 1e-9);
}

TEST(a_second_covers_five_to_rest_and_ten_to_any_speed)
{
    assert_near(straight_time(5.0, uncapped), 1.0, 1e-12);
    assert_near(straight_time(10.0, (struct board_limits){20, INFINITY, 100, 0.0}), 1.0, 1e-12);
}

static struct board_path right_angle(double radius, struct box *wall)
{
    const struct board board = {
        .size = {40, 40}, .ball_radius = 1, .walls = wall, .wall_count = wall != NULL};
    struct board_space space = board_space_new(&board);
    struct vec2 points[] = {{10, 10}, {30, 10}, {30, 30}};
    const struct board_path path = fillet_path(&space, &(struct mesh_points){points, 3}, radius);
    board_space_free(&space);
    return path;
}

TEST(a_right_angle_is_quicker_with_the_fillet_of_the_cruise_speed)
{
    struct board_path wide = right_angle(3.2, NULL);
    struct board_path tight = right_angle(1.0, NULL);
    struct board_path sharp = right_angle(0.0, NULL);
    assert_relative(time_along(&wide, capped), 5.22831853, 1e-7);
    assert_relative(time_along(&tight, capped), 5.57902714, 1e-7);
    assert_relative(time_along(&sharp, capped), 2.0 * 2.9, 1e-9);
    board_path_free(&wide);
    board_path_free(&tight);
    board_path_free(&sharp);
}

TEST(a_fillet_shrinks_until_it_clears_the_wall_inside_it)
{
    /* The arc passes r (sqrt 2 - 1) inside the vertex, and has 2 sqrt 2 - 1 of room. */
    const double largest = (2.0 * M_SQRT2 - 1.0) / (M_SQRT2 - 1.0);
    struct board_path path = right_angle(15.0, &(struct box){{12, 12}, {28, 28}});
    assert_near(1.0 / path.pieces[1].curvature, 0.95 * largest, 0.05 * largest);
    board_path_free(&path);
}

TEST(turning_and_speeding_up_share_one_limit)
{
    struct board_path_piece arc = {
        .heading = {1, 0}, .length = 3.2 * M_PI_2, .curvature = 1.0 / 3.2};
    const double time = time_along(&(struct board_path){.pieces = &arc, .count = 1},
                                   (struct board_limits){20, 8, 8, 0.0});
    assert_relative(time, 0.838570776, 1e-8);
}

TEST(at_speed_eight_braking_takes_1_6_and_a_turn_needs_radius_3_2)
{
    assert_near(braking_distance(8.0, 20.0), 1.6, 1e-12);
    struct board_path path = right_angle(3.2, NULL);
    struct trajectory run = speed_profile_run(&path, vec2(10, 10), &uncapped);
    const struct board_motion apex = trajectory_at(&run, run.time / 2.0);
    assert_near(apex.speed, 8.0, 1e-9);
    assert_near(vec2_length(apex.accel), 20.0, 1e-9);
    trajectory_free(&run);
    board_path_free(&path);
}

/* Points just outside each corner's circle, joined by Dijkstra: a little longer than the truth. */
static double polygon_length(const struct board *board)
{
    enum { SIDES = 16, MOST_POINTS = 16 * SIDES };
    struct board_space space = board_space_new(board);
    struct vec2 points[MOST_POINTS] = {board->start, board->goal};
    double distances[MOST_POINTS];
    bool is_done[MOST_POINTS] = {false};
    int count = 2;
    for (const struct obstacle *own = space.obstacles; own < space.obstacles + space.count; own++)
        for (int side = 0; side < SIDES && own->kind != OBSTACLE_FRAME; side++)
            points[count++] = vec2_along(box_corner(own->core, side * 4 / SIDES),
                                         vec2_at_angle((side + 0.5) * 2.0 * M_PI / SIDES),
                                         own->radius / cos(M_PI / SIDES));
    for (int i = 0; i < count; i++)
        distances[i] = i == 0 ? 0.0 : INFINITY;
    for (int at = 0; at != 1 && isfinite(distances[at]);) {
        is_done[at] = true;
        int next = 1;
        for (int i = 1; i < count; i++) {
            const double distance = distances[at] + vec2_distance(points[at], points[i]);
            if (distance < distances[i] &&
                board_space_segment_is_clear(&space, points[at], points[i], 1e-9))
                distances[i] = distance;
            next = !is_done[i] && distances[i] < distances[next] ? i : next;
        }
        at = next;
    }
    board_space_free(&space);
    return distances[1];
}

TEST(no_polygon_is_shorter_than_the_shortest_path)
{
    struct rng rng = rng_seeded(4);
    int close = 0;
    for (int trial = 0; trial < 200; trial++) {
        const struct board board = random_board(&rng, 15, trial % 2 == 0);
        const double polygon = polygon_length(&board);
        const double length = shortest_length(&board);
        assert_true(length <= polygon + 1e-7);
        close += length == polygon || length > 0.99 * polygon;
    }
    assert_at_least(close, 190);
}

TEST(the_search_finds_a_route_whenever_no_ring_of_obstacles_forbids_one)
{
    struct rng rng = rng_seeded(5);
    int counts[BOARD_PLAN_TOO_TIGHT + 1] = {0};
    const int trials = effort(160, 400);
    for (int trial = 0; trial < trials; trial++) {
        const struct board board = random_board(&rng, 60, trial % 4 != 0);
        const struct summary shortest = plan_with(&board, PLANNER_SHORTEST);
        counts[shortest.outcome]++;

        struct board_space space = board_space_new(&board);
        struct board larger = board;
        larger.ball_radius += MESH_LEAST_GAP / 2.0 * board.ball_radius;
        larger.hole_radius +=
            board.hole_rule == HOLES_CENTRE ? larger.ball_radius - board.ball_radius : 0.0;
        struct board_space roomy = board_space_new(&larger);
        struct board_path path;
        if (fillet_plan(&space, mesh_for(&space, 0.0), board.start, board.goal, 2.0, &path)) {
            assert_int_equal(shortest.outcome, BOARD_PLAN_FOUND);
            assert_at_most(shortest.length, path.length + 1e-7);
        } else {
            assert_false(connectivity_has_route(&roomy, board.start, board.goal));
        }
        board_path_free(&path);
        board_space_free(&space);
        board_space_free(&roomy);
    }
    assert_int_equal(counts[BOARD_PLAN_TOO_TIGHT], 0);
    assert_at_least(counts[BOARD_PLAN_FOUND], 0.25 * trials);
    assert_at_least(counts[BOARD_PLAN_NO_ROUTE], 0.125 * trials);
}

TEST(leaving_small_obstacles_out_at_first_does_not_change_the_shortest_path)
{
    struct rng rng = rng_seeded(9);
    struct vec2 holes[400];
    struct box wall = {{50, 0}, {51, 70}};
    for (int trial = 0; trial < 8; trial++) {
        for (size_t i = 0; i < COUNT_OF(holes); i++) {
            holes[i].x = rng_between(&rng, 5.0, 95.0);
            holes[i].y = rng_between(&rng, 0.0, 100.0);
        }
        const struct board board = {.size = {100, 100},
                                    .ball_radius = 0.5,
                                    .hole_radius = 0.25 * (trial + 1),
                                    .start = {2, 10},
                                    .goal = {98, 30},
                                    .walls = &wall,
                                    .wall_count = 1,
                                    .holes = holes,
                                    .hole_count = COUNT_OF(holes)};
        struct board_space space = board_space_new(&board);
        struct board_path among_all;
        assert_true(tangent_search(&space, board.start, board.goal, &among_all));
        assert_relative(shortest_length(&board), among_all.length, 1e-9);
        board_path_free(&among_all);
        board_space_free(&space);
    }
}

TEST(copies_of_a_wall_count_once)
{
    struct box walls[] = {{{1, 1}, {3, 2}}, {{1, 1}, {3, 3}}, {{1, 1}, {3, 2}}};
    struct board_space space = board_space_new(
        &(struct board){.size = {9, 9}, .ball_radius = 1, .walls = walls, .wall_count = 3});
    assert_int_equal(space.count, 4 + 2);
    board_space_free(&space);
}

TEST(a_wall_of_no_thickness_is_rounded_by_a_half_circle)
{
    const struct board board = {.size = {20, 20},
                                .ball_radius = 1,
                                .start = {9, 5},
                                .goal = {11, 5},
                                .walls = &(struct box){{10, 0}, {10, 12}},
                                .wall_count = 1};
    assert_near(shortest_length(&board), 14.0 + M_PI, 1e-9);
}

static struct board with_door(struct box walls[2], double spare)
{
    walls[0] = (struct box){{19, 0}, {21, 14.13}};
    walls[1] = (struct box){{19, 16.13 + spare}, {21, 30}};
    return (struct board){.size = {40, 30},
                          .ball_radius = 1,
                          .start = {4, 4},
                          .goal = {36, 26},
                          .walls = walls,
                          .wall_count = 2};
}

TEST(a_gap_with_nothing_to_spare_stops_only_the_grid)
{
    struct box walls[2];
    const struct board board = with_door(walls, 0.0);
    assert_int_equal(plan_with(&board, PLANNER_FILLET).outcome, BOARD_PLAN_TOO_TIGHT);
    assert_int_equal(plan_with(&board, PLANNER_SHORTEST).outcome, BOARD_PLAN_FOUND);
    assert_at_most(plan_with(&board, PLANNER_FASTEST).time,
                   0.95 * plan_with(&board, PLANNER_SHORTEST).time);

    const struct board shut = with_door(walls, -1e-6);
    assert_int_equal(plan_with(&shut, PLANNER_FASTEST).outcome, BOARD_PLAN_NO_ROUTE);
}

TEST(the_grid_refines_itself_for_a_gap_with_a_twentieth_to_spare)
{
    struct box walls[2];
    const struct board board = with_door(walls, 0.05);
    assert_int_equal(plan_with(&board, PLANNER_FILLET).outcome, BOARD_PLAN_FOUND);
    assert_int_equal(
        plan_on(&board, (struct board_plan_request){PLANNER_FILLET, uncapped, .cell_size = 0.5})
            .outcome,
        BOARD_PLAN_TOO_TIGHT);
}

TEST(the_fastest_run_of_the_demo_matches_the_best_known)
{
    struct board board = demo_board();
    board.hole_rule = HOLES_CENTRE;
    assert_relative(plan_with(&board, PLANNER_SHORTEST).time, 3.585, 2e-4);
    assert_relative(plan_with(&board, PLANNER_FASTEST).time, 2.762, 0.002);
}

TEST(fastest_says_so_when_a_straight_line_is_best)
{
    struct board board = demo_board();
    board.goal = vec2(3, 25);
    const struct summary fastest = plan_with(&board, PLANNER_FASTEST);
    assert_int_equal(fastest.outcome, BOARD_PLAN_NO_QUICKER);
    assert_near(fastest.time, 1.0, 1e-12);
}

TEST(the_unit_of_length_makes_no_difference)
{
    const struct board board = demo_board();
    for (int power = -6; power <= 6; power += 12) {
        const double unit = pow(10.0, power);
        struct box walls[3];
        for (int i = 0; i < 3; i++)
            walls[i] = (struct box){vec2_scale(board.walls[i].low, unit),
                                    vec2_scale(board.walls[i].high, unit)};
        const struct board scaled = {.size = vec2_scale(board.size, unit),
                                     .ball_radius = 1.5 * unit,
                                     .start = vec2_scale(board.start, unit),
                                     .goal = vec2_scale(board.goal, unit),
                                     .walls = walls,
                                     .wall_count = 3};
        const struct board_plan_request request = {PLANNER_FASTEST,
                                                   .limits = {20.0 * unit, INFINITY, 0.0, 0.0}};
        assert_relative(plan_on(&scaled, request).time, 2.762, 0.002);
    }
}

TEST(a_maze_of_cells_becomes_few_walls_that_cover_the_same_ground)
{
    struct rng rng = rng_seeded(6);
    struct grid grid = grid_new(70, 20);
    for (int i = 0; i < 70 * 20; i++)
        grid_set(&grid, i % 70, i / 70, rng_chance(&rng, 1, 3));
    struct board board;
    struct error err;
    assert_true(board_from_grid(&board, &grid, false, &err));
    struct board_space space = board_space_new(&board);
    for (int y = 0; y < 20; y++)
        for (int x = 0; x < 70; x++)
            assert_int_equal(board_space_obstacle_at(&space, vec2(x + 0.5, y + 0.5)) == NULL,
                             grid_is_free(&grid, x, y));
    assert_at_most((double)board.wall_count, 70 * 20 / 3.0);
    board_space_free(&space);
    board_free(&board);
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shortest_path_of_the_demo_is_three_lines_and_two_arcs),
        cmocka_unit_test(the_grid_route_of_the_demo_has_the_octile_length),
        cmocka_unit_test(a_straight_takes_the_time_of_a_triangle_or_a_trapezoid),
        cmocka_unit_test(a_second_covers_five_to_rest_and_ten_to_any_speed),
        cmocka_unit_test(a_right_angle_is_quicker_with_the_fillet_of_the_cruise_speed),
        cmocka_unit_test(a_fillet_shrinks_until_it_clears_the_wall_inside_it),
        cmocka_unit_test(turning_and_speeding_up_share_one_limit),
        cmocka_unit_test(at_speed_eight_braking_takes_1_6_and_a_turn_needs_radius_3_2),
        cmocka_unit_test(no_polygon_is_shorter_than_the_shortest_path),
        cmocka_unit_test(the_search_finds_a_route_whenever_no_ring_of_obstacles_forbids_one),
        cmocka_unit_test(leaving_small_obstacles_out_at_first_does_not_change_the_shortest_path),
        cmocka_unit_test(copies_of_a_wall_count_once),
        cmocka_unit_test(a_wall_of_no_thickness_is_rounded_by_a_half_circle),
        cmocka_unit_test(a_gap_with_nothing_to_spare_stops_only_the_grid),
        cmocka_unit_test(the_grid_refines_itself_for_a_gap_with_a_twentieth_to_spare),
        cmocka_unit_test(the_fastest_run_of_the_demo_matches_the_best_known),
        cmocka_unit_test(fastest_says_so_when_a_straight_line_is_best),
        cmocka_unit_test(the_unit_of_length_makes_no_difference),
        cmocka_unit_test(a_maze_of_cells_becomes_few_walls_that_cover_the_same_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

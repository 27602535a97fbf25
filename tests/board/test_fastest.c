/* The fastest planner's choice of a way round the obstacles, and boards that are crowded. */
#include <string.h>

#include "base/memory.h"
#include "board/boards.h"
#include "sim/board/covered_holes.h"
#include "sim/board/plan.h"
#include "support/check.h"

/* NaN if there is no route. */
static double plan_time(const struct board *board, enum board_planner planner, double accel)
{
    struct board_space space = board_space_new(board);
    const struct board_plan_request request = {planner, .limits = {accel, INFINITY, 0.0, 0.0}};
    struct board_plan plan = board_plan(board, &space, &request);
    const double time = board_plan_is_solved(&plan) ? plan.run.time : (double)NAN;
    trajectory_free(&plan.run);
    board_space_free(&space);
    return time;
}

/* A maze of 8 by 8 cells, with so few walls that there are many ways through it. */
static struct board open_maze(struct rng *rng)
{
    enum { SIDE = 8 };
    static struct box walls[2 * SIDE * SIDE];
    struct board board = {.size = {SIDE, SIDE},
                          .ball_radius = 0.25,
                          .start = {0.5, SIDE - 0.5},
                          .goal = {SIDE - 1.5, 1.5},
                          .walls = walls};
    for (int i = 0; i < 2 * SIDE * SIDE; i++) {
        const struct point cell = {i / 2 % SIDE, i / 2 / SIDE};
        const struct box line = {{cell.x, cell.y}, {cell.x + i % 2, cell.y + 1 - i % 2}};
        if (rng_chance(rng, 2, 5))
            walls[board.wall_count++] = box_grown(line, 1.0 / 30.0);
    }
    return board;
}

static void remove_an_obstacle(struct board *board, struct rng *rng)
{
    const size_t index = (size_t)rng_below(rng, (int)(board->wall_count + board->hole_count));
    if (index < board->wall_count)
        board->walls[index] = board->walls[--board->wall_count];
    else
        board->holes[index - board->wall_count] = board->holes[--board->hole_count];
}

TEST(removing_an_obstacle_seldom_makes_a_run_slower)
{
    struct rng rng = rng_seeded(17);
    int slower = 0;
    const int trials = effort(40, 100);
    for (int solved = 0; solved < trials;) {
        struct board board = solved % 3 == 0 ? open_maze(&rng) : random_board(&rng, 30, false);
        const double before = plan_time(&board, PLANNER_FASTEST, 20.0);
        if (isnan(before))
            continue;
        remove_an_obstacle(&board, &rng);
        slower += !(plan_time(&board, PLANNER_FASTEST, 20.0) <= 1.01 * before);
        solved++;
    }
    assert_at_most(slower, 0.05 * trials);
}

/* The short way is a slalom; the long one goes round the wall below it. */
TEST(a_long_open_way_beats_a_short_winding_one)
{
    struct box walls[12] = {{{4, 4}, {36, 14}}};
    struct board board = {.size = {40, 16},
                          .ball_radius = 0.5,
                          .start = {2, 2},
                          .goal = {38, 2},
                          .walls = walls,
                          .wall_count = 1};
    for (int i = 0; i < 10; i++)
        walls[board.wall_count++] =
            (struct box){{6 + 3 * i, i % 2 * 1.5}, {6.2 + 3 * i, 2.5 + i % 2 * 1.5}};
    const double free_to_choose = plan_time(&board, PLANNER_FASTEST, 20.0);

    walls[11] = (struct box){{5, 0}, {5, 4}};
    board.wall_count = 12;
    const double by_the_long_way = plan_time(&board, PLANNER_FASTEST, 20.0);
    walls[11] = (struct box){{20, 14}, {20, 16}};
    assert_at_most(by_the_long_way, 0.95 * plan_time(&board, PLANNER_FASTEST, 20.0));
    assert_relative(free_to_choose, by_the_long_way, 0.002);
}

TEST(a_ring_of_small_holes_is_passed_as_one_large_hole_is)
{
    static struct vec2 holes[3000] = {{500, 500}};
    struct board board = {.size = {1000, 1000},
                          .ball_radius = 1,
                          .hole_radius = 401,
                          .start = {10, 500},
                          .goal = {990, 500},
                          .holes = holes,
                          .hole_count = 1};
    const double round_one = plan_time(&board, PLANNER_FASTEST, 500.0);

    board.hole_radius = 1.0;
    board.hole_count = COUNT_OF(holes);
    for (size_t i = 0; i < board.hole_count; i++)
        holes[i] =
            vec2_along(vec2(500, 500), vec2_at_angle(2.0 * M_PI * (double)i / 3000.0), 400.0);
    assert_relative(plan_time(&board, PLANNER_FASTEST, 500.0), round_one, 0.005);
}

static bool is_in_a_disc(struct vec2 point, const struct vec2 *centres, size_t count, double radius)
{
    for (size_t i = 0; i < count; i++)
        if (vec2_distance(point, centres[i]) <= radius)
            return true;
    return false;
}

TEST(covered_holes_are_removed_and_the_rest_cover_them)
{
    static struct vec2 all[2000], kept[COUNT_OF(all)];
    struct rng rng = rng_seeded(3);
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        const double x = rng_between(&rng, 0.0, 6.0);
        all[i] = vec2(x, sin(x) + rng_between(&rng, 0.0, 1.0));
    }
    memcpy(kept, all, sizeof all);
    const size_t count = covered_holes_remove(kept, COUNT_OF(all), 2.0);
    assert_at_most((double)count, 400);
    for (size_t i = 0; i < COUNT_OF(all); i++)
        for (int j = 0; j < 40; j++)
            assert_true(
                is_in_a_disc(vec2_along(all[i], vec2_at_angle(j), j % 4 ? 2.0 - 1e-9 : j / 20.0),
                             kept, count, 2.0));
}

/* There are too many overlaps for the quick test, so the verdict comes from the full one. */
TEST(a_lattice_of_crossing_walls_can_still_cut_the_goal_off)
{
    static struct box walls[600];
    struct board board = {.size = {610, 610},
                          .ball_radius = 0.4,
                          .start = {1, 1},
                          .goal = {600.1, 600.1},
                          .walls = walls};
    for (int at = 5; at < 605; at += 2) {
        walls[board.wall_count++] = (struct box){{4, at}, {606, at + 0.2}};
        walls[board.wall_count++] = (struct box){{at, 4}, {at + 0.2, 606}};
    }
    struct board_space space = board_space_new(&board);
    const struct board_plan_request request = {PLANNER_SHORTEST,
                                               .limits = {1.0, INFINITY, 0.0, 0.0}};
    assert_int_equal(board_plan(&board, &space, &request).outcome, BOARD_PLAN_NO_ROUTE);
    board_space_free(&space);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(removing_an_obstacle_seldom_makes_a_run_slower),
        cmocka_unit_test(a_long_open_way_beats_a_short_winding_one),
        cmocka_unit_test(a_ring_of_small_holes_is_passed_as_one_large_hole_is),
        cmocka_unit_test(covered_holes_are_removed_and_the_rest_cover_them),
        cmocka_unit_test(a_lattice_of_crossing_walls_can_still_cut_the_goal_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

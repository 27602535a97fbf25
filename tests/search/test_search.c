#include <stdlib.h>

#include "base/memory.h"
#include "search/grids.h"
#include "sim/maze/search.h"
#include "support/check.h"

static const enum search_moves all_moves[] = {SEARCH_4_MOVES, SEARCH_8_MOVES};
static const enum search_method all_methods[] = {SEARCH_FAST, SEARCH_ASTAR};

static bool same(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static void check_steps(const struct grid *grid, enum search_moves moves,
                        const struct grid_path *path)
{
    double length = 0.0;
    for (size_t i = 1; i < path->count; i++) {
        const struct point from = path->cells[i - 1], to = path->cells[i];
        const int dx = abs(to.x - from.x), dy = abs(to.y - from.y);
        assert_true(dx + dy == 1 || (dx == 1 && dy == 1 && moves == SEARCH_8_MOVES));
        assert_true(grid_is_free(grid, to.x, to.y) && grid_is_free(grid, from.x, to.y) &&
                    grid_is_free(grid, to.x, from.y));
        length += sqrt(dx + dy);
    }
    assert_near(path->length, length, 1e-7);
}

/* The length of a path that has been checked step by step, or -1 if there is none. */
static double solve(struct searcher *searcher, const struct grid *grid, enum search_moves moves,
                    struct point start, const struct point *goals, size_t goal_count)
{
    struct grid_path path = {0};
    double length = -1.0;
    if (searcher_find(searcher, start, goals, goal_count, &path)) {
        bool arrives = false;
        for (size_t i = 0; i < goal_count; i++)
            arrives |= same(path.cells[path.count - 1], goals[i]);
        assert_true(arrives && same(path.cells[0], start));
        check_steps(grid, moves, &path);
        length = path.length;
    } else {
        assert_int_equal(path.count, 0);
    }
    grid_path_free(&path);
    return length;
}

static void check_length(const char *text, enum search_moves moves, struct point start,
                         struct point goal, double expected)
{
    struct grid grid = grids_from_text(text);
    for (size_t i = 0; i < COUNT_OF(all_methods); i++) {
        struct searcher *searcher = searcher_new(&grid, moves, all_methods[i]);
        assert_near(solve(searcher, &grid, moves, start, &goal, 1), expected, 1e-12);
        searcher_free(searcher);
    }
    grid_free(&grid);
}

/* Takes over the grid. Each searcher answers all the queries, so stale state would show. */
static void check_against_astar(struct rng *rng, struct grid grid, int queries)
{
    grid_set(&grid, 0, 0, true);
    for (size_t m = 0; m < COUNT_OF(all_moves); m++) {
        struct searcher *fast = searcher_new(&grid, all_moves[m], SEARCH_FAST);
        struct searcher *plain = searcher_new(&grid, all_moves[m], SEARCH_ASTAR);
        for (int i = 0; i < queries; i++) {
            const struct point start = grids_free_cell(rng, &grid);
            struct point goals[3] = {grids_free_cell(rng, &grid)};
            goals[1] = grids_any_cell(rng, &grid);
            goals[2] = grids_any_cell(rng, &grid);
            const size_t count = i % 8 == 7 ? COUNT_OF(goals) : 1;
            assert_near(solve(fast, &grid, all_moves[m], start, goals, count),
                        solve(plain, &grid, all_moves[m], start, goals, count), 0.0);
        }
        searcher_free(fast);
        searcher_free(plain);
    }
    grid_free(&grid);
}

TEST(open_ground_costs_the_octile_or_the_manhattan_distance)
{
    const char *open = "......\n......\n......\n";
    check_length(open, SEARCH_8_MOVES, (struct point){0, 0}, (struct point){5, 2}, 3 + 2 * M_SQRT2);
    check_length(open, SEARCH_4_MOVES, (struct point){0, 0}, (struct point){5, 2}, 7);
    check_length(open, SEARCH_8_MOVES, (struct point){2, 1}, (struct point){2, 1}, 0);
    check_length(open, SEARCH_4_MOVES, (struct point){2, 1}, (struct point){2, 1}, 0);
}

TEST(a_diagonal_never_cuts_a_corner)
{
    check_length(".#\n..\n", SEARCH_8_MOVES, (struct point){0, 0}, (struct point){1, 1}, 2);
    check_length(".#\n#.\n", SEARCH_8_MOVES, (struct point){0, 0}, (struct point){1, 1}, -1);
}

TEST(an_end_in_a_wall_or_off_the_grid_is_joined_to_nothing)
{
    check_length(".#\n", SEARCH_8_MOVES, (struct point){0, 0}, (struct point){1, 0}, -1);
    check_length(".#\n", SEARCH_4_MOVES, (struct point){1, 0}, (struct point){0, 0}, -1);
    check_length(".#\n", SEARCH_8_MOVES, (struct point){-9, 0}, (struct point){0, 0}, -1);
    check_length(".#\n", SEARCH_4_MOVES, (struct point){0, 0}, (struct point){0, 99}, -1);
}

TEST(a_ring_without_the_goal_is_not_circled_for_ever)
{
    check_length("...#.\n.#.#.\n...#.\n", SEARCH_8_MOVES, (struct point){1, 0},
                 (struct point){4, 0}, -1);
}

TEST(the_nearest_goal_is_the_one_with_the_shortest_way)
{
    struct grid grid = grids_from_text(".#.\n"
                                       ".#.\n"
                                       "...\n"
                                       "...\n");
    const struct point goals[] = {{2, 0}, {1, 0}, {0, 3}};
    for (size_t i = 0; i < 4; i++) {
        struct searcher *searcher = searcher_new(&grid, all_moves[i % 2], all_methods[i / 2]);
        assert_near(solve(searcher, &grid, all_moves[i % 2], (struct point){0, 0}, goals, 3), 3, 0);
        searcher_free(searcher);
    }
    grid_free(&grid);
}

TEST(fast_equals_astar_among_scattered_walls)
{
    struct rng rng = rng_seeded(1);
    for (int i = 0; i < 300; i++) {
        const int width = 1 + rng_below(&rng, i % 10 == 0 ? 140 : 24);
        const int height = 1 + rng_below(&rng, i % 10 == 1 ? 140 : 24);
        check_against_astar(&rng, grids_scattered(&rng, width, height, rng_below(&rng, 50)), 24);
    }
    check_against_astar(&rng, grids_scattered(&rng, 128, 128, 25), 24);
}

TEST(fast_equals_astar_among_blocks)
{
    struct rng rng = rng_seeded(2);
    for (int i = 0; i < 12; i++)
        check_against_astar(&rng, grids_with_blocks(&rng, 60 + 12 * i, 192 - 12 * i, 8 * i), 12);
}

TEST(fast_equals_astar_in_mazes)
{
    struct rng rng = rng_seeded(3);
    for (int i = 0; i < 60; i++) {
        struct grid grid = grids_maze(&rng, 2 + i / 3, 1 + i % 3 / 2, i % 2 == 1);
        for (int changes = rng_below(&rng, 8); changes > 0; changes--) {
            const struct point cell = grids_any_cell(&rng, &grid);
            grid_set(&grid, cell.x, cell.y, rng_chance(&rng, 3, 4));
        }
        check_against_astar(&rng, grid, 24);
    }
}

TEST(fast_equals_astar_on_one_loop_of_many_bends)
{
    struct rng rng = rng_seeded(4);
    struct grid grid = grid_new(1201, 5);
    for (int x = 0; x < grid.width; x++) {
        grid_set(&grid, x, 0, x % 4 != 3);
        grid_set(&grid, x, 1, x % 2 == 0);
        grid_set(&grid, x, 2, x % 4 != 1);
        grid_set(&grid, x, 3, x == 0 || x == grid.width - 1);
        grid_set(&grid, x, 4, true);
    }
    struct searcher *searcher = searcher_new(&grid, SEARCH_8_MOVES, SEARCH_FAST);
    const struct point goal = {500, 0};
    assert_near(solve(searcher, &grid, SEARCH_8_MOVES, (struct point){0, 0}, &goal, 1), 1000, 0);
    searcher_free(searcher);
    check_against_astar(&rng, grid, 24);
}

/* The context is the set of cells visited so far. */
static void note_visit(void *context, struct point from, struct point cell)
{
    struct grid *seen = context;
    if (same(from, cell))
        assert_int_equal(grid_count_free(seen, 0, 0, seen->width, seen->height), 0);
    else
        assert_true(grid_is_free(seen, from.x, from.y));
    assert_true(abs(from.x - cell.x) <= 1 && abs(from.y - cell.y) <= 1);
    grid_set(seen, cell.x, cell.y, true);
}

TEST(visits_grow_from_the_start_and_cover_the_path)
{
    struct rng rng = rng_seeded(5);
    for (size_t i = 0; i < 24; i++) {
        struct grid grid = grids_maze(&rng, 9, i < 16 ? 1 : 3, i >= 4);
        struct grid seen = grid_new(grid.width, grid.height);
        const struct point start = grids_free_cell(&rng, &grid),
                           goal = grids_free_cell(&rng, &grid);
        struct searcher *searcher = searcher_new(&grid, all_moves[i % 2], all_methods[i / 2 % 2]);
        struct grid_path path = {0};

        searcher_observe(searcher, &(struct search_observer){note_visit, &seen});
        assert_true(searcher_find(searcher, start, &goal, 1, &path));
        for (size_t j = 0; j < path.count; j++)
            assert_true(grid_is_free(&seen, path.cells[j].x, path.cells[j].y));

        /* A second visit to the start would fail the observer's own check. */
        searcher_observe(searcher, NULL);
        assert_true(searcher_find(searcher, start, &goal, 1, &path));
        grid_path_free(&path);
        searcher_free(searcher);
        grid_free(&seen);
        grid_free(&grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_ground_costs_the_octile_or_the_manhattan_distance),
        cmocka_unit_test(a_diagonal_never_cuts_a_corner),
        cmocka_unit_test(an_end_in_a_wall_or_off_the_grid_is_joined_to_nothing),
        cmocka_unit_test(a_ring_without_the_goal_is_not_circled_for_ever),
        cmocka_unit_test(the_nearest_goal_is_the_one_with_the_shortest_way),
        cmocka_unit_test(fast_equals_astar_among_scattered_walls),
        cmocka_unit_test(fast_equals_astar_among_blocks),
        cmocka_unit_test(fast_equals_astar_in_mazes),
        cmocka_unit_test(fast_equals_astar_on_one_loop_of_many_bends),
        cmocka_unit_test(visits_grow_from_the_start_and_cover_the_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

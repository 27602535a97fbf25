#include "base/rng.h"
#include "maze/routes.h"
#include "sim/maze/generate.h"
#include "sim/maze/outline.h"
#include "sim/maze/regions.h"

enum { SIDE = 9 };

/* Relaxes every move until nothing improves. */
static double shortest_by_relaxing(const struct maze *maze, enum search_moves moves,
                                   struct point start, struct point goal)
{
    double best[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        best[i] = i == start.y * SIDE + start.x ? 0.0 : INFINITY;
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < SIDE * SIDE * 9; i++) {
            const int from = i / 9;
            const int dx = i % 3 - 1;
            const int dy = i % 9 / 3 - 1;
            if ((dx && dy && moves == SEARCH_4_MOVES) || isinf(best[from]) ||
                !can_move(maze, (struct point){from % SIDE, from / SIDE}, dx, dy))
                continue;
            const double length = best[from] + hypot(dx, dy);
            double *known = &best[from + dy * SIDE + dx];
            improved |= length < *known - 1e-9;
            *known = fmin(*known, length);
        }
    }
    return best[goal.y * SIDE + goal.x];
}

static struct point any_cell(struct rng *rng)
{
    const int x = rng_below(rng, SIDE);
    return (struct point){x, rng_below(rng, SIDE)};
}

TEST(routes_between_cells_are_shortest_and_cross_no_wall)
{
    struct rng rng = rng_seeded(7);
    struct grid_path route = {0};
    for (int trial = 0; trial < 3000; trial++) {
        struct maze maze = maze_new_lattice(SIDE, SIDE);
        const int walls_in_100 = rng_below(&rng, 40);
        for (int y = 0; y < maze.grid.height; y++)
            for (int x = 1 - y % 2; x < maze.grid.width; x += 2)
                grid_set(&maze.grid, x, y, !rng_chance(&rng, walls_in_100, 100));
        maze_update_posts(&maze);

        const enum search_moves moves = trial % 4 == 0 ? SEARCH_4_MOVES : SEARCH_8_MOVES;
        struct searcher *searcher =
            searcher_new(&maze.grid, moves, trial % 3 == 0 ? SEARCH_ASTAR : SEARCH_FAST);
        const struct point start = any_cell(&rng);
        struct point goal = any_cell(&rng);
        const double expected = shortest_by_relaxing(&maze, moves, start, goal);
        const bool found =
            maze_find_route(&maze, searcher, start, &(struct cell_list){&goal, 1, 1}, &route);
        assert_true(found == (bool)isfinite(expected));
        if (found) {
            assert_near(route.length, expected, 1e-9);
            assert_walkable(&maze, &route, moves, start, goal);
        }
        searcher_free(searcher);
        maze_free(&maze);
    }
    grid_path_free(&route);
}

static int count_passages(const struct maze *maze)
{
    int count = 0;
    for (int y = 0; y < maze->height; y++)
        for (int x = 0; x < maze->width; x++)
            count += can_step(maze, (struct point){x, y}, 1, 0) +
                     can_step(maze, (struct point){x, y}, 0, 1);
    return count;
}

static void assert_connected(const struct maze *maze)
{
    struct grid reached = regions_reachable(&maze->grid, (struct point){1, 1});
    for (int y = 1; y < reached.height; y += 2)
        for (int x = 1; x < reached.width; x += 2)
            assert_true(grid_is_free(&reached, x, y));
    grid_free(&reached);
}

TEST(a_generated_maze_is_a_tree_with_two_gaps)
{
    for (int seed = 0; seed < 100; seed++) {
        struct maze maze = maze_generate(1 + seed % 13, 1 + seed % 7, (uint64_t)seed, false);
        assert_connected(&maze);
        assert_int_equal(count_passages(&maze), maze.width * maze.height - 1);
        const struct outline_gaps gaps = outline_find_gaps(&maze);
        assert_int_equal(gaps.count, 2);
        assert_cell(gaps.cells[0], 0, 0);
        assert_cell(gaps.cells[1], maze.width - 1, maze.height - 1);
        maze_free(&maze);
    }
}

TEST(loops_add_passages_even_to_the_smallest_maze)
{
    for (int seed = 0; seed < 100; seed++) {
        struct maze maze = maze_generate(2 + seed % 13, 2 + seed % 7, (uint64_t)seed, true);
        assert_connected(&maze);
        assert_at_least(count_passages(&maze), maze.width * maze.height);
        maze_free(&maze);
    }
}

TEST(the_nearest_free_cell_is_nearest_in_a_straight_line)
{
    struct maze maze = maze_of_squares(grid_new(20, 20));
    struct point found;
    assert_false(maze_nearest_free(&maze, (struct point){3, 3}, &found));
    grid_set(&maze.grid, 4, 4, true);
    grid_set(&maze.grid, 5, 0, true);
    assert_true(maze_nearest_free(&maze, (struct point){-9, -9}, &found));
    assert_cell(found, 5, 0);
    maze_free(&maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_between_cells_are_shortest_and_cross_no_wall),
        cmocka_unit_test(a_generated_maze_is_a_tree_with_two_gaps),
        cmocka_unit_test(loops_add_passages_even_to_the_smallest_maze),
        cmocka_unit_test(the_nearest_free_cell_is_nearest_in_a_straight_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

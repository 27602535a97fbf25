/* The searches that are there to be compared, their animation, and the checking of others' routes.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "sim/maze/generate.h"
#include "sim/maze/legality.h"
#include "sim/maze/search_trace.h"
#include "support/check.h"
#include "support/fixture.h"

static struct maze random_maze(struct rng *rng, int trial)
{
    const int width = 2 + rng_below(rng, 14);
    const int height = 2 + rng_below(rng, 14);
    if (trial % 2)
        return maze_generate(width, height, rng_next(rng), trial % 4 == 1);
    struct grid grid = grid_new(width, height);
    for (int i = 0; i < width * height; i++)
        grid_set(&grid, i % width, i / width,
                 i == 0 || i == width * height - 1 || rng_chance(rng, 3, 4));
    return maze_of_squares(grid);
}

struct outcome_of_search {
    double length; /* NaN if it found none */
    size_t moves, visited;
};

static struct outcome_of_search search(const struct maze *maze, enum search_moves moves,
                                       enum search_method method)
{
    const struct point start = {0, 0};
    const struct cell_list goals = {&(struct point){maze->width - 1, maze->height - 1}, 1, 0};
    struct searcher *searcher = searcher_new(&maze->grid, moves, method);
    struct outcome_of_search outcome = {.length = NAN};
    struct grid_path route = {0};
    searcher_count(searcher, &outcome.visited);
    if (maze_find_route(maze, searcher, start, &goals, &route)) {
        const struct legality legality = legality_check(
            maze, moves, start, &goals, &(struct cell_list){route.cells, route.count, 0});
        assert_int_equal(legality.fault, LEGALITY_OK);
        assert_near(route.length, legality.length, 1e-9);
        outcome.length = route.length;
        outcome.moves = route.count - 1;
    }
    assert_at_most((double)outcome.visited,
                   (double)grid_count_cells(&maze->grid, maze->is_lattice));

    struct search_trace trace = search_trace_new(maze, start, &goals, moves, method);
    search_trace_seek(&trace, trace.total);
    if (trace.costs)
        assert_int_equal(trace.total, outcome.visited);
    if (trace.costs && !isnan(outcome.length))
        assert_near(search_trace_cost(&trace, goals.cells[0]), outcome.length, 1e-4);
    search_trace_free(&trace);
    grid_path_free(&route);
    searcher_free(searcher);
    return outcome;
}

TEST(every_method_gives_a_legal_route_and_keeps_its_own_promise)
{
    struct rng rng = rng_seeded(17);
    int longer = 0;
    for (int trial = 0; trial < 600; trial++) {
        struct maze maze = random_maze(&rng, trial);
        const enum search_moves moves = trial % 3 ? SEARCH_4_MOVES : SEARCH_8_MOVES;
        struct outcome_of_search of[SEARCH_WALL + 1];
        for (enum search_method method = SEARCH_FAST; method <= SEARCH_WALL; method++) {
            of[method] = search(&maze, moves, method);
            const double best = of[SEARCH_FAST].length;
            if (method != SEARCH_WALL ||
                trial % 4 == 3) /* a wall leads through a maze without loops */
                assert_int_equal(isnan(of[method].length), isnan(best));
            if (isnan(of[method].length))
                continue;
            assert_at_least(of[method].length, best - 1e-9);
            if (search_finds_shortest(method, moves))
                assert_near(of[method].length, best, 1e-9);
            longer += of[method].length > best + 0.1;
        }
        assert_at_most((double)of[SEARCH_BFS].moves, (double)of[SEARCH_ASTAR].moves);
        assert_at_most((double)of[SEARCH_ASTAR].visited, (double)of[SEARCH_DIJKSTRA].visited);
        maze_free(&maze);
    }
    assert_at_least(longer, 300);
}

static const char *open_field(void)
{
    return scratch_file("field.txt", "#######\n#S....#\n#.....#\n#.....#\n#....G#\n#######\n");
}

static double field_of(const char *path, const char *arguments, const char *key)
{
    return json_field(run_command("maze %s %s --format json", path, arguments).out, key);
}

TEST(on_an_open_field_each_visits_what_the_textbook_says)
{
    assert_near(field_of(open_field(), "--search bfs", "visited"), 20, 0);
    assert_near(field_of(open_field(), "--search dijkstra", "visited"), 20, 0);
    assert_near(field_of(open_field(), "--search greedy", "visited"), 8, 0);
    assert_near(field_of(open_field(), "--search astar", "visited"), 8, 0);
    assert_near(field_of(open_field(), "", "visited"), 20, 0);
}

TEST(a_route_that_is_not_the_shortest_is_called_so)
{
    const char *path = scratch_file("loop.txt", "#######\n#S....#\n#.###.#\n#G....#\n#######\n");
    assert_contains(run_command("maze %s --search dfs", path).out,
                    "length 10   not the shortest (2)");
    assert_contains(run_command("maze %s --search dfs --format json", path).out,
                    "\"shortest\": false");
    assert_contains(run_command("maze %s --search bfs --format json", path).out,
                    "\"shortest\": true");
}

TEST(the_wall_follower_circles_a_goal_on_an_island)
{
    const struct run run = run_command("maze %s --goal 3,2 --search wall", open_field());
    assert_int_equal(run.status, OUTCOME_NO);
    assert_contains(run.out, "round in a circle   shortest 3");
    assert_contains(run.out, "visited 14");
}

TEST(the_animation_steps_one_expansion_at_a_time_and_shows_g_and_h)
{
    struct stage *stage = stage_open("maze %s --search bfs", open_field());
    stage_type(stage, ",");
    assert_contains(stage_screen(stage), "visited 20 of 20");
    stage_type(stage, ",,,,,,,,,,,,,,,,,,,.");
    const char *screen = stage_screen(stage);
    assert_contains(screen, "visited 2 of 20");
    assert_contains(screen, "frontier");
    assert_contains(screen, "g2");
    assert_contains(screen, "h5");
    assert_null(strstr(screen, "g3"));
    stage_close(stage);
}

static struct run check(const char *route, const char *arguments)
{
    const char *maze =
        scratch_file("maze.txt", "+--+--+--+\n|S |     |\n+  +  +  +\n|     | G|\n+--+--+--+\n");
    return run_command("maze %s --check %s %s", maze, scratch_file("route.txt", route), arguments);
}

TEST(a_legal_route_passes_however_it_is_written)
{
    static const char *const forms[] = {"SENES",
                                        "d r u r d\n",
                                        "down, right,\r\nUp, East, south # done\r\n",
                                        "path: v>^>v",
                                        "x,y\n0,0\n0,1\n1,1\n1,0\n2,0\n2,1\n",
                                        "row;col\n0;0\n1;0\n1;1\n0;1\n0;2\n1;2",
                                        "0 0\n0 1\n1 1\n1 0\n2 0\n2 1\n",
                                        "[(0, 0), (0, 1), (1, 1),\n (1, 0), (2, 0), (2, 1)]",
                                        "(0,0) -> (0,1) -> (1,1) -> (1,0) -> (2,0) -> (2,1)",
                                        "['S', 'E', 'N', 'E', 'S']"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        const struct run run = check(forms[i], "");
        assert_int_equal(run.status, OUTCOME_DONE);
        assert_contains(run.out, "legal   length 5   a shortest route");
    }
    assert_contains(check("SNSENES", "").out, "length 7   not the shortest (5)");
    assert_int_equal(check("SNSENES", "").status, OUTCOME_DONE);
}

TEST(our_own_output_passes_the_check)
{
    const char *path =
        scratch_file("own.json", run_command("maze caves --moves 8 --format json").out);
    assert_contains(run_command("maze caves --moves 8 --check %s", path).out, "a shortest route");
    path = scratch_file("own.csv", run_command("maze mouse --search dfs --format csv").out);
    assert_contains(run_command("maze mouse --check %s", path).out, "legal");
    assert_contains(run_command("maze %s --moves 8 --check %s", open_field(),
                                scratch_file("diagonal.txt", "SE SE SE E"))
                        .out,
                    "length 5.24");
}

static void assert_fault(const char *route, const char *arguments, const char *fault)
{
    const struct run run = check(route, arguments);
    assert_int_equal(run.status, OUTCOME_NO);
    assert_contains(run.out, fault);
}

TEST(the_first_illegal_step_is_named)
{
    assert_fault("SEES", "--format json", "step 3, from 1,1 to 2,1, hits a wall");
    assert_fault("SEES", "--format json", "\"illegal_step\": 3");
    assert_fault("S\nS\n", "--size 200x9", "route.txt:2: step 2, from 0,1 to 0,2, leaves the maze");
    assert_fault("0,0\n2,1\n", "--format json", "not to a neighbouring cell");
    assert_fault("0,0\n1,1\n", "--format json", "needs --moves 8");
    assert_fault("0,0\n1,1\n", "--format json --moves 8", "cuts a corner");
    assert_fault("SE", "--format json", "ends at 1,1, which is not the goal");
    assert_fault("0,0\n1,0\n1,1\n0,1\n0,2\n1,2", "--format json",
                 "with x and y exchanged it would be legal");
    assert_fault("1,1\n1,2\n2,2\n2,1\n3,1\n3,2", "--format json", "counted from 1");
    assert_refused(check("FFRF", ""), "route.txt:1: 'FFRF' is not a step");
    assert_refused(check("0,0\n0,0.5\n", ""), "route.txt:2: 0,0.5 is not a cell");
    assert_refused(check("(0, 0, 1), (0, 1, 1)", ""), "does not belong");
    assert_refused(check("# nothing\n", ""), "no route found");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_gives_a_legal_route_and_keeps_its_own_promise),
        cmocka_unit_test(on_an_open_field_each_visits_what_the_textbook_says),
        cmocka_unit_test(a_route_that_is_not_the_shortest_is_called_so),
        cmocka_unit_test(the_wall_follower_circles_a_goal_on_an_island),
        cmocka_unit_test(the_animation_steps_one_expansion_at_a_time_and_shows_g_and_h),
        cmocka_unit_test(a_legal_route_passes_however_it_is_written),
        cmocka_unit_test(our_own_output_passes_the_check),
        cmocka_unit_test(the_first_illegal_step_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

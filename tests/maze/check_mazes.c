/* Every answer of the public mazes, through the command's own opening and solving. */
#include <dirent.h>
#include <stdio.h>
#include <string.h>

#include "config.h"
#include "maze/routes.h"
#include "modes/maze/mode.h"
#include "modes/maze/result.h"
#include "support/fixture.h"
#include "support/measure.h"

enum { MOST_FIELDS = 10 };

struct answers {
    FILE *file;
    char line[512];
    char *fields[MOST_FIELDS];
};

static bool next_row(struct answers *answers)
{
    if (!fgets(answers->line, sizeof answers->line, answers->file)) {
        fclose(answers->file);
        return false;
    }
    char *rest = NULL;
    for (int i = 0; i < MOST_FIELDS; i++)
        answers->fields[i] = strtok_r(i == 0 ? answers->line : NULL, "\t\n", &rest);
    return true;
}

static void open_answers(struct answers *answers, const char *name)
{
    answers->file = fopen(corpus_path(name), "r");
    assert_non_null(answers->file);
    assert_true(next_row(answers));
}

static double number(const char *field)
{
    return strtod(field, NULL);
}

static struct point cell(const char *field)
{
    char *comma = NULL;
    const int x = (int)strtol(field, &comma, 10);
    return (struct point){x, (int)strtol(comma + 1, NULL, 10)};
}

static struct launch *open_maze(const char *folder, const char *name)
{
    char relative[512];
    snprintf(relative, sizeof relative, "%s/%s", folder, name);
    const char *path = corpus_path(relative);
    struct error err;
    struct launch *launch =
        launch_open(&maze_mode, &path, 1, launch_options(&maze_mode), &(struct session){0}, &err);
    if (!launch)
        fail_msg("%s", err.message);
    return launch;
}

/* Every step of the route is checked. */
static struct maze_result *solve(struct launch *launch, const char *option, const char *value)
{
    struct error err;
    assert_true(options_set(launch->options, option, value, FROM_USER, &err));
    struct maze_result *result = maze_result_new(launch->subject.data, launch->options, &err);
    assert_non_null(result);
    if (result->is_solved)
        assert_walkable(result->maze, &result->route, result->moves, result->ends.start,
                        maze_result_goal(result));
    return result;
}

static void assert_length(const struct maze_result *result, const char *expected, double tolerance)
{
    const bool has_route = strcmp(expected, "none") != 0 && strcmp(expected, "blocked") != 0;
    assert_true(result->is_solved == has_route);
    if (has_route)
        assert_near(result->route.length, number(expected), tolerance);
}

static void assert_size(const struct maze_result *result, char *const *fields)
{
    assert_near(result->maze->width, number(fields[0]), 0.0);
    assert_near(result->maze->height, number(fields[1]), 0.0);
}

TEST(text_mazes_have_their_ends_and_lengths)
{
    struct answers answers;
    open_answers(&answers, "ascii/expected.tsv");
    for (char **fields = answers.fields; next_row(&answers);) {
        struct launch *launch = open_maze("ascii", fields[0]);
        for (int i = 0; i < (strcmp(fields[7], "-") == 0 ? 1 : 2); i++) {
            struct maze_result *result = solve(launch, "moves", i == 0 ? "4" : "8");
            assert_size(result, fields + 2);
            assert_cell(result->ends.start, cell(fields[4]).x, cell(fields[4]).y);
            assert_cell(maze_result_goal(result), cell(fields[5]).x, cell(fields[5]).y);
            assert_length(result, fields[6 + i], 1e-4);
            maze_result_free(result);
        }
        launch_close(launch);
    }
}

/* Counts the routes of each length to each cell, a length at a time. */
static double count_shortest_routes(const struct maze_result *result)
{
    enum { MOST_SIDE = 32 };
    const struct maze *maze = result->maze;
    assert_true(maze->width <= MOST_SIDE && maze->height <= MOST_SIDE);
    double ways[2][MOST_SIDE][MOST_SIDE] = {{{0}}};
    size_t step = 0;
    ways[0][result->ends.start.y][result->ends.start.x] = 1.0;
    for (; step + 1 < result->route.count; step++) {
        for (int i = 0; i < maze->width * maze->height; i++) {
            const struct point at = {i % maze->width, i / maze->width};
            double sum = 0.0;
            for (int d = -1; d <= 1; d += 2) {
                sum += can_step(maze, at, d, 0) ? ways[step % 2][at.y][at.x + d] : 0.0;
                sum += can_step(maze, at, 0, d) ? ways[step % 2][at.y + d][at.x] : 0.0;
            }
            ways[1 - step % 2][at.y][at.x] = sum;
        }
    }
    double total = 0.0;
    for (size_t i = 0; i < result->ends.goals.count && result->is_solved; i++)
        total += ways[step % 2][result->ends.goals.cells[i].y][result->ends.goals.cells[i].x];
    return total;
}

/* The published cells count from the bottom. */
static void assert_goals(const struct maze_result *result, const char *published)
{
    size_t count = 0;
    for (const char *next = published; next; next = strchr(next, ';'), next += next != NULL) {
        const struct point goal = {cell(next).x, result->maze->height - 1 - cell(next).y};
        bool is_listed = false;
        for (size_t i = 0; i < result->ends.goals.count; i++)
            is_listed |=
                result->ends.goals.cells[i].x == goal.x && result->ends.goals.cells[i].y == goal.y;
        assert_true(is_listed);
        count++;
    }
    assert_int_equal(result->ends.goals.count, count);
}

TEST(micromouse_mazes_have_their_goals_steps_routes_and_reach)
{
    struct answers answers;
    open_answers(&answers, "micromouse/expected.tsv");
    for (char **fields = answers.fields; next_row(&answers);) {
        struct launch *launch = open_maze("micromouse", fields[0]);
        for (int i = 0; i < 2; i++) {
            struct maze_result *result = solve(launch, "search", i == 0 ? "fast" : "astar");
            assert_size(result, fields + 2);
            assert_cell(result->ends.start, cell(fields[4]).x,
                        result->maze->height - 1 - cell(fields[4]).y);
            assert_goals(result, fields[5]);
            assert_length(result, fields[6], 0.0);
            assert_near(count_shortest_routes(result), number(fields[7]), 0.0);
            assert_near((double)maze_result_count_reachable(result), number(fields[8]), 0.0);
            maze_result_free(result);
        }
        launch_close(launch);
    }
}

#ifdef HAVE_PNG

TEST(pictures_have_their_lengths)
{
    struct answers answers;
    open_answers(&answers, "pictures/expected.tsv");
    for (char **fields = answers.fields; next_row(&answers);) {
        struct launch *launch = open_maze("pictures", fields[0]);
        struct maze_result *result = solve(launch, "search", "fast");
        assert_size(result, fields + 1);
        if (strcmp(fields[3], "any") == 0) /* round the outside is far shorter */
            assert_at_least(result->route.length, 2000.0);
        else
            assert_length(result, fields[3], 0.0);
        maze_result_free(result);
        launch_close(launch);
    }
}

#endif

static struct maze_result *solve_query(struct launch *launch, size_t index)
{
    char text[32];
    snprintf(text, sizeof text, "%zu", index + 1);
    return solve(launch, "query", text);
}

static void check_published_lengths(const char *name)
{
    struct launch *launch = open_maze("movingai", name);
    const struct maze_setup *setup = launch->subject.data;
    assert_int_equal(setup->queries.failures, 0);
    for (size_t i = 0; i < setup->queries.scenario.count; i++) {
        struct maze_result *result = solve_query(launch, i);
        assert_true(result->is_solved);
        assert_near(result->route.length, setup->queries.scenario.queries[i].expected, 0.011);
        maze_result_free(result);
    }
    launch_close(launch);
}

TEST(scenarios_have_their_published_lengths)
{
    DIR *folder = opendir(corpus_path("movingai"));
    assert_non_null(folder);
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strstr(entry->d_name, ".scen") && !strstr(entry->d_name, "battleground")) {
            check_published_lengths(entry->d_name);
            count++;
        }
    }
    closedir(folder);
    assert_true(count > 0);
}

TEST(battleground_has_its_recomputed_lengths)
{
    struct launch *launch = open_maze("movingai", "battleground.map.scen");
    struct answers answers;
    open_answers(&answers, "movingai/battleground.expected.tsv");
    size_t count = 0;
    for (; next_row(&answers); count++) {
        struct maze_result *result = solve_query(launch, count);
        assert_length(result, answers.fields[6], 1e-4);
        maze_result_free(result);
    }
    assert_int_equal(count,
                     ((const struct maze_setup *)launch->subject.data)->queries.scenario.count);
    launch_close(launch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_mazes_have_their_ends_and_lengths),
        cmocka_unit_test(micromouse_mazes_have_their_goals_steps_routes_and_reach),
#ifdef HAVE_PNG
        cmocka_unit_test(pictures_have_their_lengths),
#endif
        cmocka_unit_test(scenarios_have_their_published_lengths),
        cmocka_unit_test(battleground_has_its_recomputed_lengths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

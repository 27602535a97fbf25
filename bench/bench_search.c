/* The mean time of a query, on generated grids and on every Moving AI map of the corpus. Each
 * figure is one pass with a new searcher, so it includes all preparation and the whole path. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/maze.h"
#include "formats/maze_scenario.h"
#include "search/grids.h"
#include "support/measure.h"

/* Plain A* takes minutes over them all, so it gets an even sample of the queries. */
enum { ASTAR_ONE_IN = 10 };

static double microseconds_a_query(const struct grid *grid, enum search_moves moves,
                                   enum search_method method, const struct maze_query *queries,
                                   size_t count)
{
    const size_t stride = method == SEARCH_ASTAR ? ASTAR_ONE_IN : 1;
    const double began = measure_cpu_seconds();
    struct searcher *searcher = searcher_new(grid, moves, method);
    struct grid_path path = {0};
    double done = 0.0;

    for (size_t i = stride / 2; i < count; i += stride) {
        searcher_find(searcher, queries[i].start, &queries[i].goal, 1, &path);
        done++;
    }
    const double seconds = measure_cpu_seconds() - began;
    grid_path_free(&path);
    searcher_free(searcher);
    return 1e6 * seconds / done;
}

/* Reports both methods, and gives their times. */
static struct vec2 compare(const char *name, const struct grid *grid,
                           const struct maze_query *queries, size_t count)
{
    const double fast = microseconds_a_query(grid, SEARCH_8_MOVES, SEARCH_FAST, queries, count);
    const double plain = microseconds_a_query(grid, SEARCH_8_MOVES, SEARCH_ASTAR, queries, count);
    char label[200];
    snprintf(label, sizeof label, "search %s, default", name);
    measure_report(label, fast, "us a query");
    snprintf(label, sizeof label, "search %s, A*", name);
    measure_report(label, plain, "us a query");
    return vec2(fast, plain);
}

/* Takes over the grid. */
static void run_generated(const char *name, struct rng *rng, struct grid grid)
{
    static struct maze_query queries[500];
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        queries[i].start = grids_free_cell(rng, &grid);
        queries[i].goal = grids_free_cell(rng, &grid);
    }
    compare(name, &grid, queries, COUNT_OF(queries));
    grid_free(&grid);
}

static void run_one_large_query(struct rng *rng)
{
    struct grid grid = grids_maze(rng, 2000, 1, false);
    const struct maze_query query = {.start = {1, 0}, .goal = {grid.width - 2, grid.height - 1}};
    measure_report("search one 4001x4001 maze, 4 moves",
                   microseconds_a_query(&grid, SEARCH_4_MOVES, SEARCH_FAST, &query, 1) / 1e3, "ms");
    measure_report("search one 4001x4001 maze, 8 moves",
                   microseconds_a_query(&grid, SEARCH_8_MOVES, SEARCH_FAST, &query, 1) / 1e3, "ms");
    grid_free(&grid);
}

static bool run_scenario(const char *path, struct vec2 *times, struct error *err)
{
    struct maze_scenario scenario;
    if (!maze_scenario_load(&scenario, path, err))
        return false;

    char *map_path = maze_scenario_find_map(&scenario, 0);
    struct input input = {0};
    struct maze_file file;
    const bool ok =
        (map_path || error_set(err, "%s: its map is missing", path)) &&
        input_load(&input, map_path, err) &&
        maze_file_read(&file, &input, &(struct maze_request){.format = MAZE_MOVINGAI}, err);
    if (ok) {
        const char *slash = strrchr(input.name, '/');
        *times = compare(slash ? slash + 1 : input.name, &file.readings[0].maze.grid,
                         scenario.queries, scenario.count);
        maze_file_free(&file);
    }
    input_free(&input);
    free(map_path);
    maze_scenario_free(&scenario);
    return ok;
}

static bool run_corpus(struct error *err)
{
    const char *pattern = corpus_path("movingai/*.scen");
    glob_t found;
    if (!pattern || glob(pattern, 0, NULL, &found) != 0)
        return true;

    struct vec2 logs = {0.0, 0.0};
    bool ok = true;
    for (size_t i = 0; ok && i < found.gl_pathc; i++) {
        struct vec2 times = {1.0, 1.0};
        ok = run_scenario(found.gl_pathv[i], &times, err);
        logs = vec2_along(logs, vec2(log(times.x), log(times.y)), 1.0 / (double)found.gl_pathc);
    }
    if (ok) {
        measure_report("search, geometric mean of the maps, default", exp(logs.x), "us a query");
        measure_report("search, geometric mean of the maps, A*", exp(logs.y), "us a query");
    }
    globfree(&found);
    return ok;
}

int main(void)
{
    struct rng rng = rng_seeded(1);
    struct error err;

    run_generated("scattered walls", &rng, grids_scattered(&rng, 512, 512, 15));
    run_generated("blocks", &rng, grids_with_blocks(&rng, 512, 512, 80));
    run_generated("maze with loops", &rng, grids_maze(&rng, 256, 1, true));
    run_one_large_query(&rng);
    if (run_corpus(&err))
        return EXIT_SUCCESS;
    fprintf(stderr, "%s\n", err.message);
    return EXIT_FAILURE;
}

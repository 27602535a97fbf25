#include "modes/maze/queries.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "formats/maze.h"
#include "modes/maze/options.h"

/* Some published queries start or end on an obstacle, and those make poor examples. */
static const struct maze_query *longest_query(const struct maze_scenario *scenario, size_t map,
                                              const struct maze *maze)
{
    const struct maze_query *longest = NULL;
    for (size_t i = 0; i < scenario->count; i++) {
        const struct maze_query *query = &scenario->queries[i];
        if (query->map == map && (!longest || query->expected > longest->expected) &&
            maze_is_free(maze, query->start) && maze_is_free(maze, query->goal))
            longest = query;
    }
    return longest;
}

static bool identify(const struct maze_scenario *scenario, const char *path, size_t *map,
                     struct error *err)
{
    return maze_scenario_identify(scenario, path, map) ||
           error_set(err, "%s: it names several maps, and %s is none of them", scenario->name,
                     path);
}

/* The user did not ask for the scenario, so one that does not fit gives a note and not an error. */
void queries_take_ends_from_beside(struct maze_ends *ends, struct maze_reading *reading,
                                   const char *path)
{
    char *scenario_path = maze_scenario_find_beside(path);
    if (!scenario_path)
        return;
    struct maze_scenario scenario = {0};
    struct error fault;
    const struct maze_query *query = NULL;
    size_t map = 0;
    if (maze_scenario_load(&scenario, scenario_path, &fault) &&
        identify(&scenario, path, &map, &fault) &&
        maze_scenario_check(&scenario, map, &reading->maze, &fault))
        query = longest_query(&scenario, map, &reading->maze);
    else
        maze_reading_note(reading, "Passed over %.180s.", fault.message);
    if (query && !ends->start_reason) {
        ends->start = query->start;
        ends->start_reason = "longest query";
    }
    if (query && !ends->goal_reason) {
        cell_list_add(&ends->goals, query->goal);
        ends->goal_reason = "longest query";
    }
    maze_scenario_free(&scenario);
    free(scenario_path);
}

bool queries_load_map(struct input *input, const struct maze_scenario *scenario, size_t map,
                      struct error *err)
{
    char *path = maze_scenario_find_map(scenario, map);
    if (!path)
        return error_set(err, "%s: its map, %s, is not beside it; %s", scenario->name,
                         scenario->map_names[map],
                         scenario->map_count == 1 ? "write 'cellcade maze MAP --scen FILE'"
                                                  : "put all of its maps there");
    const bool is_loaded = input_load(input, path, err);
    free(path);
    return is_loaded;
}

static bool read_other_map(struct query_map *map, const struct maze_scenario *scenario,
                           size_t index, const struct options *options, struct error *err)
{
    struct input input;
    if (!queries_load_map(&input, scenario, index, err))
        return false;
    const struct maze_request request = maze_options_request(options);
    map->file = memory_new(1, sizeof *map->file);
    map->reading = &map->file->readings[0];
    const bool ok = maze_file_read(map->file, &input, &request, err);
    input_free(&input);
    return ok;
}

static bool read_maps(struct maze_queries *queries, struct maze_reading *reading, const char *path,
                      const struct options *options, struct error *err)
{
    const struct maze_scenario *scenario = &queries->scenario;
    size_t own = 0;
    if (!identify(scenario, path, &own, err))
        return false;
    queries->maps = memory_new(scenario->map_count, sizeof *queries->maps);
    queries->maps[own].reading = reading;
    for (size_t i = 0; i < scenario->map_count; i++)
        if ((i != own && !read_other_map(&queries->maps[i], scenario, i, options, err)) ||
            !maze_scenario_check(scenario, i, &queries->maps[i].reading->maze, err))
            return false;
    return true;
}

static struct maze_cache *cache_of(struct query_map *map)
{
    if (!map->cache)
        map->cache =
            maze_cache_new(&map->reading->maze, maze_format_is_picture(map->reading->format));
    return map->cache;
}

const struct query_map *queries_map_of(struct maze_queries *queries, size_t query)
{
    struct query_map *map = &queries->maps[queries->scenario.queries[query].map];
    cache_of(map);
    return map;
}

void queries_free(struct maze_queries *queries)
{
    for (size_t i = 0; queries->maps && i < queries->scenario.map_count; i++) {
        maze_cache_free(queries->maps[i].cache);
        if (queries->maps[i].file)
            maze_file_free(queries->maps[i].file);
        free(queries->maps[i].file);
    }
    free(queries->maps);
    free(queries->answers);
    maze_scenario_free(&queries->scenario);
}

static void note_end_off_map(struct maze_reading *reading, const struct maze_query *query,
                             size_t index)
{
    const struct maze *maze = &reading->maze;
    const bool is_start = !maze_contains(maze, query->start);
    const struct point end = is_start ? query->start : query->goal;
    if (!maze_contains(maze, end) && !reading->note[0])
        snprintf(reading->note, sizeof reading->note,
                 "The %s of query %zu, %d,%d, is off the map, which ends at %d,%d.",
                 is_start ? "start" : "goal", index + 1, end.x, end.y, maze->width - 1,
                 maze->height - 1);
}

/* Whatever the search prepares is charged to the first query on the map. */
static void answer_queries(struct maze_queries *queries, size_t map, const struct options *options)
{
    const size_t count = queries->scenario.count;
    struct maze_reading *reading = queries->maps[map].reading;
    struct searcher *searcher = maze_cache_searcher(
        cache_of(&queries->maps[map]), maze_options_moves(options), maze_options_method(options));
    struct grid_path route = {0};
    for (size_t i = 0; i < count; i++) {
        struct maze_query *query = &queries->scenario.queries[i];
        if (query->map != map)
            continue;
        struct query_answer *answer = &queries->answers[i];
        const struct cell_list goal = {.cells = &query->goal, .count = 1};
        const double began = clock_seconds();
        const bool found = maze_find_route(&reading->maze, searcher, query->start, &goal, &route);
        answer->microseconds = 1e6 * (clock_seconds() - began);
        answer->length = found ? route.length : NAN;
        answer->agrees = maze_query_agrees(query, answer->length);
        queries->failures += !answer->agrees;
        queries->mean_microseconds += answer->microseconds / (double)count;
        note_end_off_map(reading, query, i);
    }
    grid_path_free(&route);
}

/* Among the queries on the maps up to `last_map`: the first that fails, or else `longest`. */
static size_t query_to_show(const struct maze_queries *queries, size_t last_map,
                            const struct maze_query *longest)
{
    const struct maze_scenario *scenario = &queries->scenario;
    for (size_t i = 0; i < scenario->count; i++)
        if (scenario->queries[i].map <= last_map && !queries->answers[i].agrees)
            return i;
    return longest ? (size_t)(longest - scenario->queries) : 0;
}

/*
 * Returns the query to show. What the searcher prepared for that query's map is kept, to be used
 * again when it is shown. For the other maps, which may be thousands, it is released.
 */
static size_t answer_all(struct maze_queries *queries, const struct options *options)
{
    const struct maze_scenario *scenario = &queries->scenario;
    const struct maze_query *longest = NULL;
    size_t shown = 0;
    for (size_t map = 0; map < scenario->map_count; map++) {
        answer_queries(queries, map, options);
        const struct maze_query *query =
            longest_query(scenario, map, &queries->maps[map].reading->maze);
        if (query && (!longest || query->expected > longest->expected))
            longest = query;
        const size_t map_before = scenario->queries[shown].map;
        shown = query_to_show(queries, map, longest);
        const size_t unwanted = scenario->queries[shown].map == map ? map_before : map;
        if (unwanted != scenario->queries[shown].map) {
            maze_cache_free(queries->maps[unwanted].cache);
            queries->maps[unwanted].cache = NULL;
        }
    }
    return shown;
}

bool queries_run(struct maze_queries *queries, struct maze_reading *reading, const char *path,
                 struct options *options, struct error *err)
{
    static const char *const needless[] = {"start", "goal", "save", "check"};
    for (size_t i = 0; i < COUNT_OF(needless); i++)
        if (options_has(options, needless[i]))
            return error_set(err, "%s: its queries have their own ends; leave out --%s",
                             queries->scenario.name, needless[i]);
    if (!read_maps(queries, reading, path, options, err))
        return false;
    queries->answers = memory_new(queries->scenario.count, sizeof *queries->answers);
    options_set_number(options, "query", (double)answer_all(queries, options) + 1.0, FROM_DEFAULT);
    return true;
}

#include "modes/maze/queries.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"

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

/* The scenario was not asked for, so one that does not fit earns only a note. */
void queries_take_ends_from_beside(struct maze_setup *setup)
{
    struct maze_ends *ends = &setup->ends;
    char *path = maze_scenario_find_beside(setup->name);
    if (!path)
        return;
    struct maze_scenario scenario = {0};
    struct error fault;
    const struct maze_query *query = NULL;
    size_t map = 0;
    if (maze_scenario_load(&scenario, path, &fault) &&
        identify(&scenario, setup->name, &map, &fault) &&
        maze_scenario_check(&scenario, map, &setup->file.readings[0].maze, &fault))
        query = longest_query(&scenario, map, &setup->file.readings[0].maze);
    else
        snprintf(setup->file.readings[0].note, sizeof setup->file.readings[0].note,
                 "Passed over %.180s.", fault.message);
    if (query && !ends->start_reason) {
        ends->start = query->start;
        ends->start_reason = "longest query";
    }
    if (query && !ends->goal_reason) {
        cell_list_add(&ends->goals, query->goal);
        ends->goal_reason = "longest query";
    }
    maze_scenario_free(&scenario);
    free(path);
}

static double clock_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec * 1e-3;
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
    const struct maze_request request = {.format = (enum maze_format)options_choice(options, "as"),
                                         .walls = options_text(options, "walls")};
    map->file = memory_new(1, sizeof *map->file);
    map->reading = &map->file->readings[0];
    const bool ok = maze_file_read(map->file, &input, &request, err);
    input_free(&input);
    return ok;
}

static bool read_maps(struct maze_setup *setup, const struct options *options, struct error *err)
{
    const struct maze_scenario *scenario = &setup->scenario;
    size_t own = 0;
    if (!identify(scenario, setup->name, &own, err))
        return false;
    setup->maps = memory_new(scenario->map_count, sizeof *setup->maps);
    setup->maps[own].reading = &setup->file.readings[maze_setup_chosen_reading(options)];
    for (size_t i = 0; i < scenario->map_count; i++)
        if ((i != own && !read_other_map(&setup->maps[i], scenario, i, options, err)) ||
            !maze_scenario_check(scenario, i, &setup->maps[i].reading->maze, err))
            return false;
    return true;
}

const struct query_map *queries_map_of(struct maze_setup *setup, size_t query)
{
    struct query_map *map = &setup->maps[setup->scenario.queries[query].map];
    if (!map->cache)
        map->cache =
            maze_cache_new(&map->reading->maze, maze_format_is_picture(map->reading->format));
    return map;
}

void queries_free(struct maze_setup *setup)
{
    for (size_t i = 0; setup->maps && i < setup->scenario.map_count; i++) {
        maze_cache_free(setup->maps[i].cache);
        if (setup->maps[i].file)
            maze_file_free(setup->maps[i].file);
        free(setup->maps[i].file);
    }
    free(setup->maps);
    free(setup->answers);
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
static void answer_queries(struct maze_setup *setup, size_t map, const struct options *options)
{
    const size_t count = setup->scenario.count;
    struct maze_reading *reading = setup->maps[map].reading;
    struct searcher *searcher = searcher_new(&reading->maze.grid, maze_setup_chosen_moves(options),
                                             maze_setup_chosen_method(options));
    struct grid_path route = {0};
    for (size_t i = 0; i < count; i++) {
        struct maze_query *query = &setup->scenario.queries[i];
        if (query->map != map)
            continue;
        struct query_answer *answer = &setup->answers[i];
        const struct cell_list goal = {.cells = &query->goal, .count = 1};
        const double began = clock_microseconds();
        const bool found = maze_find_route(&reading->maze, searcher, query->start, &goal, &route);
        answer->microseconds = clock_microseconds() - began;
        answer->length = found ? route.length : NAN;
        answer->agrees = maze_query_agrees(query, answer->length);
        setup->failures += !answer->agrees;
        setup->mean_microseconds += answer->microseconds / (double)count;
        note_end_off_map(reading, query, i);
    }
    grid_path_free(&route);
    searcher_free(searcher);
}

static size_t query_to_show(const struct maze_setup *setup)
{
    for (size_t i = 0; i < setup->scenario.count; i++)
        if (!setup->answers[i].agrees)
            return i;
    const struct maze_query *longest = NULL;
    for (size_t map = 0; map < setup->scenario.map_count; map++) {
        const struct maze_query *query =
            longest_query(&setup->scenario, map, &setup->maps[map].reading->maze);
        longest = query && (!longest || query->expected > longest->expected) ? query : longest;
    }
    return longest ? (size_t)(longest - setup->scenario.queries) : 0;
}

bool queries_run(struct maze_setup *setup, struct options *options, struct error *err)
{
    static const char *const needless[] = {"start", "goal", "save", "check"};
    for (size_t i = 0; i < COUNT_OF(needless); i++)
        if (options_has(options, needless[i]))
            return error_set(err, "%s: its queries have their own ends; leave out --%s",
                             setup->scenario.name, needless[i]);
    if (!read_maps(setup, options, err))
        return false;
    setup->answers = memory_new(setup->scenario.count, sizeof *setup->answers);
    for (size_t map = 0; map < setup->scenario.map_count; map++)
        answer_queries(setup, map, options);
    options_set_number(options, "query", (double)query_to_show(setup) + 1.0, FROM_DEFAULT);
    return true;
}

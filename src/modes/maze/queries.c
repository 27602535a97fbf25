#include "modes/maze/queries.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"

/* Some published queries start or end on an obstacle, and those make poor examples. */
static const struct maze_query *longest_query(const struct maze_scenario *scenario,
                                              const struct maze *maze)
{
    const struct maze_query *longest = NULL;
    for (size_t i = 0; i < scenario->count; i++) {
        const struct maze_query *query = &scenario->queries[i];
        if ((!longest || query->expected > longest->expected) && maze_is_free(maze, query->start) &&
            maze_is_free(maze, query->goal))
            longest = query;
    }
    return longest;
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
    if (maze_scenario_load(&scenario, path, &fault) &&
        maze_scenario_check(&scenario, &setup->file.readings[0].maze, &fault))
        query = longest_query(&scenario, &setup->file.readings[0].maze);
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

/* Whatever the search prepares is charged to the first query. */
static void answer_queries(struct maze_setup *setup, struct searcher *searcher)
{
    const size_t count = setup->scenario.count;
    struct grid_path route = {0};
    setup->answers = memory_new(count, sizeof *setup->answers);
    for (size_t i = 0; i < count; i++) {
        struct maze_query *query = &setup->scenario.queries[i];
        struct answer *answer = &setup->answers[i];
        const struct cell_list goal = {.cells = &query->goal, .count = 1};
        const double began = clock_microseconds();
        const bool found =
            maze_find_route(&setup->file.readings[0].maze, searcher, query->start, &goal, &route);
        answer->microseconds = clock_microseconds() - began;
        answer->length = found ? route.length : NAN;
        answer->agrees = maze_query_agrees(query, answer->length);
        setup->failures += !answer->agrees;
        setup->mean_microseconds += answer->microseconds / (double)count;
    }
    grid_path_free(&route);
}

static size_t query_to_show(const struct maze_setup *setup)
{
    for (size_t i = 0; i < setup->scenario.count; i++)
        if (!setup->answers[i].agrees)
            return i;
    const struct maze_query *longest =
        longest_query(&setup->scenario, &setup->file.readings[0].maze);
    return longest ? (size_t)(longest - setup->scenario.queries) : 0;
}

bool queries_run(struct maze_setup *setup, struct options *options, struct error *err)
{
    static const char *const needless[] = {"start", "goal", "save"};
    for (size_t i = 0; i < COUNT_OF(needless); i++)
        if (options_has(options, needless[i]))
            return error_set(err, "%s: its queries have their own ends; leave out --%s",
                             setup->scenario.name, needless[i]);
    if (!maze_scenario_check(&setup->scenario, &setup->file.readings[0].maze, err))
        return false;
    answer_queries(setup, prepared_maze_searcher(maze_setup_prepared(setup, 0),
                                                 maze_setup_chosen_moves(options),
                                                 maze_setup_chosen_method(options)));
    options_set_number(options, "query", (double)query_to_show(setup) + 1.0, FROM_DEFAULT);
    return true;
}

#include "modes/maze/result.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/maze/regions.h"

struct maze_result_extras {
    struct grid reachable;
    struct distance_map distances;
    struct centreline centreline;
    struct cell_list drawn_cells;

    struct search_trace trace;
};

static bool take_query(struct maze_result *result, const struct options *options, struct error *err)
{
    const struct maze_scenario *scenario = &result->setup->queries.scenario;
    result->query = (size_t)options_integer(options, "query") - 1;
    if (result->query >= scenario->count)
        return error_set(err, "%s: there is no query %zu; the last is %zu", scenario->name,
                         result->query + 1, scenario->count);
    const struct query_map *map = queries_map_of(&result->setup->queries, result->query);
    result->reading = map->reading;
    result->cache = map->cache;
    result->maze = &map->reading->maze;
    result->ends.start = scenario->queries[result->query].start;
    cell_list_add(&result->ends.goals, scenario->queries[result->query].goal);
    result->ends.start_reason = result->ends.goal_reason = "query";
    return true;
}

static bool find_route(const struct maze_result *result, enum search_method method,
                       struct grid_path *route, size_t *visited)
{
    struct searcher *searcher = maze_cache_searcher(result->cache, result->moves, method);
    searcher_count(searcher, visited);
    const bool found =
        maze_find_route(result->maze, searcher, result->ends.start, &result->ends.goals, route);
    searcher_count(searcher, NULL);
    return found;
}

static void search(struct maze_result *result)
{
    result->is_solved = find_route(result, result->method, &result->route, &result->visited);
    result->shortest = result->is_solved ? result->route.length : NAN;
    if (!search_finds_shortest(result->method, result->moves)) {
        struct grid_path best = {0};
        result->shortest = find_route(result, SEARCH_FAST, &best, NULL) ? best.length : NAN;
        grid_path_free(&best);
    }
}

static void take_checked_route(struct maze_result *result)
{
    const struct maze_check check = maze_check_route(&result->setup->checked, result->maze,
                                                     &result->ends, result->moves, &result->route);
    result->check = memory_copy(&check, 1, sizeof check);
    result->is_solved = check.legality.fault == LEGALITY_OK;
}

struct maze_result *maze_result_new(struct maze_setup *setup, const struct options *options,
                                    struct error *err)
{
    const size_t reading = maze_options_reading(options);
    struct maze_result *result = memory_new(1, sizeof *result);
    *result = (struct maze_result){
        .setup = setup,
        .reading = &setup->file.readings[reading],
        .cache = setup->queries.answers ? NULL : maze_setup_cache(setup, reading),
        .maze = &setup->file.readings[reading].maze,
        .moves = maze_options_moves(options),
        .method = maze_options_method(options),
        .extras = memory_new(1, sizeof *result->extras)};
    if (!(setup->queries.answers ? take_query(result, options, err)
                                 : maze_setup_find_ends(&result->ends, setup, options, err))) {
        maze_result_free(result);
        return NULL;
    }
    search(result);
    if (setup->checked.name)
        take_checked_route(result);
    return result;
}

struct maze_result *maze_result_on_lattice(const struct maze_result *result)
{
    const struct lattice_fit *scale = &result->cache->lattice_fit;
    const struct maze *lattice = &result->cache->lattice;
    struct maze_result *fitted = memory_new(1, sizeof *fitted);
    *fitted =
        (struct maze_result){.setup = result->setup,
                             .reading = result->reading,
                             .cache = result->cache->of_lattice,
                             .maze = lattice,
                             .ends.start = lattice_fit_cell(lattice, scale, result->ends.start),
                             .is_solved = result->is_solved,
                             .shortest = NAN,
                             .extras = memory_new(1, sizeof *fitted->extras)};
    cell_list_add(&fitted->ends.goals, lattice_fit_cell(lattice, scale, maze_result_goal(result)));
    struct grid_path *route = &fitted->route;
    route->cells = memory_new(result->route.count, sizeof *route->cells);
    for (; route->count < result->route.count; route->count++)
        route->cells[route->count] =
            lattice_fit_cell(lattice, scale, result->route.cells[route->count]);
    return fitted;
}

void maze_result_free(struct maze_result *result)
{
    grid_free(&result->extras->reachable);
    distance_map_free(&result->extras->distances);
    centreline_free(&result->extras->centreline);
    if (result->extras->drawn_cells.cells != result->route.cells)
        cell_list_free(&result->extras->drawn_cells);
    search_trace_free(&result->extras->trace);
    free(result->check);
    free(result->extras);
    grid_path_free(&result->route);
    cell_list_free(&result->ends.goals);
    free(result);
}

struct point maze_result_goal(const struct maze_result *result)
{
    return result->is_solved ? result->route.cells[result->route.count - 1]
                             : result->ends.goals.cells[0];
}

const struct centreline *maze_result_centreline(const struct maze_result *result)
{
    struct centreline *line = &result->extras->centreline;
    if (line->count == 0)
        *line = centreline_new(result->maze, &result->route,
                               result->maze->is_lattice ? 0.0 : result->reading->corridor);
    return line;
}

const struct cell_list *maze_result_drawn_cells(const struct maze_result *result)
{
    struct cell_list *cells = &result->extras->drawn_cells;
    if (result->maze->is_lattice || result->reading->corridor < CENTRELINE_LEAST_CORRIDOR)
        *cells = (struct cell_list){result->route.cells, result->route.count, 0};
    else if (cells->count == 0)
        *cells = centreline_pixels(maze_result_centreline(result));
    return cells;
}

const struct grid *maze_result_reachable(const struct maze_result *result)
{
    struct grid *reachable = &result->extras->reachable;
    if (!reachable->words)
        *reachable =
            regions_reachable(&result->maze->grid, maze_square(result->maze, result->ends.start));
    return reachable;
}

size_t maze_result_count_reachable(const struct maze_result *result)
{
    return grid_count_cells(maze_result_reachable(result), result->maze->is_lattice);
}

const struct distance_map *maze_result_distances(const struct maze_result *result)
{
    struct distance_map *distances = &result->extras->distances;
    if (!maze_is_free(result->maze, result->ends.start))
        return NULL;
    if (!distances->steps)
        *distances =
            distance_map_new(&result->maze->grid, maze_square(result->maze, result->ends.start));
    return distances;
}

static struct search_trace *trace_of(const struct maze_result *result)
{
    struct search_trace *trace = &result->extras->trace;
    if (!trace->maze)
        *trace = search_trace_new(result->maze, result->ends.start, &result->ends.goals,
                                  result->moves, result->method);
    return trace;
}

double maze_result_animation_step(const struct maze_result *result)
{
    return MAZE_ANIMATION_SECONDS / ((double)trace_of(result)->total + 1.0);
}

const struct search_trace *maze_result_trace(const struct maze_result *result, double seconds)
{
    struct search_trace *trace = trace_of(result);
    search_trace_seek(trace, (size_t)round(seconds / maze_result_animation_step(result)));
    return trace;
}

const struct grid *maze_result_shaded(const struct maze_result *result)
{
    if (result->is_solved || result->check)
        return NULL;
    return isnan(result->shortest) ? maze_result_reachable(result)
                                   : &maze_result_trace(result, MAZE_ANIMATION_SECONDS)->reached;
}

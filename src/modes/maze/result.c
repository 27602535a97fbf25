#include "modes/maze/result.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/maths.h"
#include "base/memory.h"
#include "modes/maze/queries.h"

struct maze_result_extras {
    struct grid reachable;
    struct distance_map distances;
    struct centreline centreline;
    struct cell_list drawn_cells;

    struct visit *visits;
    size_t visit_count, visit_capacity;
    struct grid reached; /* by the first `replayed` visits */
    size_t replayed;
};

static bool take_query(struct maze_result *result, const struct options *options, struct error *err)
{
    const struct maze_scenario *scenario = &result->setup->scenario;
    result->query = (size_t)options_integer(options, "query") - 1;
    if (result->query >= scenario->count)
        return error_set(err, "%s: there is no query %zu; the last is %zu", scenario->name,
                         result->query + 1, scenario->count);
    const struct query_map *map = queries_map_of(result->setup, result->query);
    result->reading = map->reading;
    result->prepared = map->prepared;
    result->maze = &map->reading->maze;
    result->ends.start = scenario->queries[result->query].start;
    cell_list_add(&result->ends.goals, scenario->queries[result->query].goal);
    result->ends.start_reason = result->ends.goal_reason = "query";
    return true;
}

struct maze_result *maze_result_new(struct maze_setup *setup, const struct options *options,
                                    struct error *err)
{
    const size_t reading = maze_setup_chosen_reading(options);
    struct maze_result *result = memory_new(1, sizeof *result);
    *result = (struct maze_result){.setup = setup,
                                   .reading = &setup->file.readings[reading],
                                   .prepared =
                                       setup->answers ? NULL : maze_setup_prepared(setup, reading),
                                   .maze = &setup->file.readings[reading].maze,
                                   .moves = maze_setup_chosen_moves(options),
                                   .method = maze_setup_chosen_method(options),
                                   .extras = memory_new(1, sizeof *result->extras)};
    if (!(setup->answers ? take_query(result, options, err)
                         : maze_setup_find_ends(&result->ends, setup, options, err))) {
        maze_result_free(result);
        return NULL;
    }
    result->is_solved = maze_find_route(
        result->maze, prepared_maze_searcher(result->prepared, result->moves, result->method),
        result->ends.start, &result->ends.goals, &result->route);
    return result;
}

struct maze_result *maze_result_sketched(const struct maze_result *result)
{
    const struct sketch_scale *scale = &result->prepared->sketch_scale;
    const struct maze *lattice = &result->prepared->lattice;
    struct maze_result *sketched = memory_new(1, sizeof *sketched);
    *sketched = (struct maze_result){.setup = result->setup,
                                     .reading = result->reading,
                                     .prepared = result->prepared->sketch,
                                     .maze = lattice,
                                     .ends.start = sketch_cell(lattice, scale, result->ends.start),
                                     .is_solved = result->is_solved,
                                     .extras = memory_new(1, sizeof *sketched->extras)};
    cell_list_add(&sketched->ends.goals, sketch_cell(lattice, scale, maze_result_goal(result)));
    struct grid_path *route = &sketched->route;
    route->cells = memory_new(result->route.count, sizeof *route->cells);
    for (; route->count < result->route.count; route->count++)
        route->cells[route->count] = sketch_cell(lattice, scale, result->route.cells[route->count]);
    return sketched;
}

void maze_result_free(struct maze_result *result)
{
    grid_free(&result->extras->reachable);
    distance_map_free(&result->extras->distances);
    centreline_free(&result->extras->centreline);
    if (result->extras->drawn_cells.cells != result->route.cells)
        cell_list_free(&result->extras->drawn_cells);
    free(result->extras->visits);
    grid_free(&result->extras->reached);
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
            search_reachable(&result->maze->grid, maze_square(result->maze, result->ends.start));
    return reachable;
}

size_t maze_result_count_reachable(const struct maze_result *result)
{
    const struct grid *reachable = maze_result_reachable(result);
    const bool is_lattice = result->maze->is_lattice;
    const uint64_t cells = is_lattice ? UINT64_C(0xaaaaaaaaaaaaaaaa) : UINT64_MAX;
    size_t count = 0;
    for (int y = is_lattice; y < reachable->height; y += 1 + is_lattice)
        for (size_t i = 0; i < reachable->stride; i++)
            count += (size_t)bits_count(grid_row(reachable, y)[i] & cells);
    return count;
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

static void note_visit(void *context, struct point from, struct point square)
{
    struct maze_result_extras *extras = context;
    extras->visits = memory_reserve(extras->visits, &extras->visit_capacity,
                                    extras->visit_count + 1, sizeof *extras->visits);
    extras->visits[extras->visit_count++] =
        (struct visit){(uint16_t)from.x, (uint16_t)from.y, (uint16_t)square.x, (uint16_t)square.y};
}

static void record_visits(const struct maze_result *result)
{
    struct searcher *searcher =
        prepared_maze_searcher(result->prepared, result->moves, result->method);
    struct grid_path route = {0};
    searcher_observe(searcher, &(struct search_observer){note_visit, result->extras});
    maze_find_route(result->maze, searcher, result->ends.start, &result->ends.goals, &route);
    searcher_observe(searcher, NULL);
    grid_path_free(&route);
}

static void trace_visit(struct grid *reached, struct visit visit)
{
    struct point at = {visit.from_x, visit.from_y};
    grid_set(reached, at.x, at.y, true);
    while (at.x != visit.x || at.y != visit.y) {
        at = (struct point){at.x + sign_int(visit.x - at.x), at.y + sign_int(visit.y - at.y)};
        grid_set(reached, at.x, at.y, true);
    }
}

struct search_progress maze_result_replay(const struct maze_result *result, double seconds)
{
    struct maze_result_extras *extras = result->extras;
    if (!extras->reached.words)
        record_visits(result);
    /* The last moment is left for seeing all that was searched. */
    const double share = clamp(seconds / (0.9 * MAZE_REPLAY_SECONDS), 0.0, 1.0);
    const size_t count = (size_t)(share * (double)extras->visit_count);
    if (!extras->reached.words || count < extras->replayed) {
        grid_free(&extras->reached);
        extras->reached = grid_new(result->maze->grid.width, result->maze->grid.height);
        extras->replayed = 0;
    }
    for (; extras->replayed < count; extras->replayed++)
        trace_visit(&extras->reached, extras->visits[extras->replayed]);
    return (struct search_progress){&extras->reached, extras->visits, count, extras->visit_count};
}

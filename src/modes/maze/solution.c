#include "modes/maze/solution.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/maths.h"
#include "base/memory.h"

struct solution_extras {
    struct grid reachable;
    struct distance_map distances;

    struct visit *visits;
    size_t visit_count, visit_capacity;
    struct grid reached; /* by the first `replayed` visits */
    size_t replayed;
};

static bool take_query(struct solution *solution, const struct options *options, struct error *err)
{
    const struct maze_scenario *scenario = &solution->puzzle->scenario;
    solution->query = (size_t)options_integer(options, "query") - 1;
    if (solution->query >= scenario->count)
        return error_set(err, "%s: there is no query %zu; the last is %zu", scenario->name,
                         solution->query + 1, scenario->count);
    solution->ends.start = scenario->queries[solution->query].start;
    cell_list_add(&solution->ends.goals, scenario->queries[solution->query].goal);
    solution->ends.start_reason = solution->ends.goal_reason = "query";
    return true;
}

static bool take_ends(struct solution *solution, const struct options *options, struct error *err)
{
    const struct puzzle *puzzle = solution->puzzle;
    solution->ends = puzzle->ends;
    solution->ends.goals = (struct cell_list){0};
    for (size_t i = 0; i < puzzle->ends.goals.count; i++)
        cell_list_add(&solution->ends.goals, puzzle->ends.goals.cells[i]);
    return puzzle_take_given_ends(&solution->ends, options, err) &&
           maze_choose_ends(&solution->ends, &puzzle->file, puzzle->name, err);
}

struct solution *solution_new(struct puzzle *puzzle, const struct options *options,
                              struct error *err)
{
    struct solution *solution = memory_new(1, sizeof *solution);
    *solution = (struct solution){.puzzle = puzzle,
                                  .maze = &puzzle->file.maze,
                                  .moves = puzzle_chosen_moves(options),
                                  .method = puzzle_chosen_method(options),
                                  .extras = memory_new(1, sizeof *solution->extras)};
    if (!(puzzle->answers ? take_query : take_ends)(solution, options, err)) {
        solution_free(solution);
        return NULL;
    }
    solution->is_solved =
        maze_find_route(solution->maze, puzzle_searcher(puzzle, solution->moves, solution->method),
                        solution->ends.start, &solution->ends.goals, &solution->route);
    return solution;
}

struct solution *solution_sketched(const struct solution *solution)
{
    const struct sketch_scale *scale = &solution->puzzle->sketch_scale;
    const struct maze *lattice = &solution->puzzle->sketch->file.maze;
    struct solution *sketched = memory_new(1, sizeof *sketched);
    *sketched = (struct solution){.puzzle = solution->puzzle->sketch,
                                  .maze = lattice,
                                  .ends.start = sketch_cell(lattice, scale, solution->ends.start),
                                  .is_solved = solution->is_solved,
                                  .extras = memory_new(1, sizeof *sketched->extras)};
    cell_list_add(&sketched->ends.goals, sketch_cell(lattice, scale, solution_goal(solution)));
    struct grid_path *route = &sketched->route;
    route->cells = memory_new(solution->route.count, sizeof *route->cells);
    for (; route->count < solution->route.count; route->count++)
        route->cells[route->count] =
            sketch_cell(lattice, scale, solution->route.cells[route->count]);
    return sketched;
}

void solution_free(struct solution *solution)
{
    grid_release(&solution->extras->reachable);
    distance_map_release(&solution->extras->distances);
    free(solution->extras->visits);
    grid_release(&solution->extras->reached);
    free(solution->extras);
    grid_path_release(&solution->route);
    cell_list_release(&solution->ends.goals);
    free(solution);
}

struct point solution_goal(const struct solution *solution)
{
    return solution->is_solved ? solution->route.cells[solution->route.count - 1]
                               : solution->ends.goals.cells[0];
}

const struct grid *solution_reachable(const struct solution *solution)
{
    struct grid *reachable = &solution->extras->reachable;
    if (!reachable->words)
        *reachable = search_reachable(&solution->maze->grid,
                                      maze_square(solution->maze, solution->ends.start));
    return reachable;
}

size_t solution_count_reachable(const struct solution *solution)
{
    const struct grid *reachable = solution_reachable(solution);
    const bool is_lattice = solution->maze->is_lattice;
    const uint64_t cells = is_lattice ? UINT64_C(0xaaaaaaaaaaaaaaaa) : UINT64_MAX;
    size_t count = 0;
    for (int y = is_lattice; y < reachable->height; y += 1 + is_lattice)
        for (size_t i = 0; i < reachable->stride; i++)
            count += (size_t)bits_count(grid_row(reachable, y)[i] & cells);
    return count;
}

const struct distance_map *solution_distances(const struct solution *solution)
{
    struct distance_map *distances = &solution->extras->distances;
    if (!maze_is_free(solution->maze, solution->ends.start))
        return NULL;
    if (!distances->steps)
        *distances = distance_map_new(&solution->maze->grid,
                                      maze_square(solution->maze, solution->ends.start));
    return distances;
}

static void note_visit(void *context, struct point from, struct point square)
{
    struct solution_extras *extras = context;
    extras->visits = memory_reserve(extras->visits, &extras->visit_capacity,
                                    extras->visit_count + 1, sizeof *extras->visits);
    extras->visits[extras->visit_count++] =
        (struct visit){(uint16_t)from.x, (uint16_t)from.y, (uint16_t)square.x, (uint16_t)square.y};
}

static void record_visits(const struct solution *solution)
{
    struct searcher *searcher =
        puzzle_searcher(solution->puzzle, solution->moves, solution->method);
    struct grid_path route = {0};
    searcher_observe(searcher, &(struct search_observer){note_visit, solution->extras});
    maze_find_route(solution->maze, searcher, solution->ends.start, &solution->ends.goals, &route);
    searcher_observe(searcher, NULL);
    grid_path_release(&route);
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

struct search_progress solution_replay(const struct solution *solution, double seconds)
{
    struct solution_extras *extras = solution->extras;
    if (!extras->reached.words)
        record_visits(solution);
    /* The last moment is left for seeing all that was searched. */
    const double share = clamp(seconds / (0.9 * SOLUTION_REPLAY_SECONDS), 0.0, 1.0);
    const size_t count = (size_t)(share * (double)extras->visit_count);
    if (!extras->reached.words || count < extras->replayed) {
        grid_release(&extras->reached);
        extras->reached = grid_new(solution->maze->grid.width, solution->maze->grid.height);
        extras->replayed = 0;
    }
    for (; extras->replayed < count; extras->replayed++)
        trace_visit(&extras->reached, extras->visits[extras->replayed]);
    return (struct search_progress){&extras->reached, extras->visits, count, extras->visit_count};
}

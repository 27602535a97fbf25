#include "sim/maze/search_trace.h"

#include "sim/maze/search_query.h"

static float *cost_at(const struct search_trace *trace, struct point cell)
{
    return &trace->costs[(size_t)cell.y * (size_t)trace->maze->width + (size_t)cell.x];
}

static void note_visit(void *context, struct point from, struct point square)
{
    struct search_trace *trace = context;
    const struct maze *maze = trace->maze;
    if (trace->costs && maze->is_lattice && trace->method == SEARCH_FAST &&
        trace->moves == SEARCH_4_MOVES) {
        /* This search steps from square to square, which is half a cell. */
        if (square.x % 2 == 0 || square.y % 2 == 0)
            return;
        from = (struct point){2 * from.x - square.x, 2 * from.y - square.y};
    }
    if (trace->costs) {
        const struct point parent = maze_cell(maze, from);
        const struct point cell = maze_cell(maze, square);
        *cost_at(trace, cell) =
            *cost_at(trace, parent) + (float)hypot(cell.x - parent.x, cell.y - parent.y);
    }
    trace->visits =
        memory_reserve(trace->visits, &trace->capacity, trace->total + 1, sizeof *trace->visits);
    trace->visits[trace->total++] = (struct search_visit){(uint16_t)from.x, (uint16_t)from.y,
                                                          (uint16_t)square.x, (uint16_t)square.y};
}

static void rewind_trace(struct search_trace *trace)
{
    const struct grid *grid = &trace->maze->grid;
    grid_free(&trace->reached);
    grid_free(&trace->frontier);
    trace->reached = grid_new(grid->width, grid->height);
    trace->frontier = grid_new(grid->width, grid->height);
    trace->count = 0;
}

struct search_trace search_trace_new(const struct maze *maze, struct point start,
                                     const struct cell_list *goals, enum search_moves moves,
                                     enum search_method method)
{
    const bool jumps = method == SEARCH_FAST && moves == SEARCH_8_MOVES;
    struct search_trace trace = {.maze = maze, .goals = goals, .moves = moves, .method = method};
    struct searcher *searcher = searcher_new(&maze->grid, moves, method);
    struct grid_path route = {0};

    if (!jumps && method != SEARCH_WALL)
        trace.costs = memory_new((size_t)maze->width * (size_t)maze->height, sizeof *trace.costs);
    searcher_observe(searcher, &(struct search_observer){note_visit, &trace});
    maze_find_route(maze, searcher, start, goals, &route);
    grid_path_free(&route);
    searcher_free(searcher);
    rewind_trace(&trace);
    return trace;
}

void search_trace_free(struct search_trace *trace)
{
    free(trace->visits);
    free(trace->costs);
    grid_free(&trace->reached);
    grid_free(&trace->frontier);
    *trace = (struct search_trace){0};
}

static bool holds_cell(const struct search_trace *trace, const struct grid *set, struct point cell)
{
    const struct point square = maze_square(trace->maze, cell);
    return grid_is_free(set, square.x, square.y);
}

static void open_neighbours(struct search_trace *trace, struct point cell)
{
    for (int i = 0; i < (int)trace->moves; i++) {
        const struct point step = neighbour_step(i);
        const struct point next = {cell.x + step.x, cell.y + step.y};
        const struct point square = maze_square(trace->maze, next);
        if (maze_can_step(trace->maze, cell, step) && !holds_cell(trace, &trace->reached, next))
            grid_set(&trace->frontier, square.x, square.y, true);
    }
}

static void play_visit(struct search_trace *trace, struct search_visit visit)
{
    struct point at = {visit.from_x, visit.from_y};
    grid_set(&trace->reached, at.x, at.y, true);
    while (at.x != visit.x || at.y != visit.y) {
        at = (struct point){at.x + sign_int(visit.x - at.x), at.y + sign_int(visit.y - at.y)};
        grid_set(&trace->reached, at.x, at.y, true);
    }
    grid_set(&trace->frontier, at.x, at.y, false);
    if (trace->costs)
        open_neighbours(trace, maze_cell(trace->maze, at));
}

void search_trace_seek(struct search_trace *trace, size_t count)
{
    if (count < trace->count)
        rewind_trace(trace);
    while (trace->count < count && trace->count < trace->total)
        play_visit(trace, trace->visits[trace->count++]);
}

double search_trace_cost(const struct search_trace *trace, struct point cell)
{
    double least = NAN;
    if (trace->costs && holds_cell(trace, &trace->reached, cell))
        return *cost_at(trace, cell);
    if (!trace->costs || !holds_cell(trace, &trace->frontier, cell))
        return NAN;
    for (int i = 0; i < (int)trace->moves; i++) {
        const struct point step = neighbour_step(i);
        const struct point next = {cell.x + step.x, cell.y + step.y};
        if (maze_can_step(trace->maze, cell, step) && holds_cell(trace, &trace->reached, next))
            least = fmin(least, *cost_at(trace, next) + hypot(step.x, step.y));
    }
    return least;
}

double search_trace_estimate(const struct search_trace *trace, struct point cell)
{
    const struct search_query query = {.goals = trace->goals->cells,
                                       .goal_count = trace->goals->count};
    return (double)search_query_estimate(&query, cell, trace->moves) / COST_STRAIGHT;
}

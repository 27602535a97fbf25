#include "sim/maze/replay.h"

#include "sim/maze/query.h"
#include "sim/maze/steps.h"

static float *cost_at(const struct search_replay *replay, struct point cell)
{
    return &replay->costs[(size_t)cell.y * (size_t)replay->maze->width + (size_t)cell.x];
}

static void note_visit(void *context, struct point from, struct point square)
{
    struct search_replay *replay = context;
    const struct maze *maze = replay->maze;
    if (replay->costs && maze->is_lattice && replay->method == SEARCH_FAST &&
        replay->moves == SEARCH_4_MOVES) {
        /* The wave goes half a cell at a time. */
        if (square.x % 2 == 0 || square.y % 2 == 0)
            return;
        from = (struct point){2 * from.x - square.x, 2 * from.y - square.y};
    }
    if (replay->costs) {
        const struct point parent = maze_cell(maze, from);
        const struct point cell = maze_cell(maze, square);
        *cost_at(replay, cell) =
            *cost_at(replay, parent) + (float)hypot(cell.x - parent.x, cell.y - parent.y);
    }
    replay->visits = memory_reserve(replay->visits, &replay->capacity, replay->total + 1,
                                    sizeof *replay->visits);
    replay->visits[replay->total++] = (struct search_visit){(uint16_t)from.x, (uint16_t)from.y,
                                                            (uint16_t)square.x, (uint16_t)square.y};
}

static void rewind_replay(struct search_replay *replay)
{
    const struct grid *grid = &replay->maze->grid;
    grid_free(&replay->reached);
    grid_free(&replay->frontier);
    replay->reached = grid_new(grid->width, grid->height);
    replay->frontier = grid_new(grid->width, grid->height);
    replay->count = 0;
}

struct search_replay search_replay_new(const struct maze *maze, struct point start,
                                       const struct cell_list *goals, enum search_moves moves,
                                       enum search_method method)
{
    const bool jumps = method == SEARCH_FAST && moves == SEARCH_8_MOVES;
    struct search_replay replay = {.maze = maze, .goals = goals, .moves = moves, .method = method};
    struct searcher *searcher = searcher_new(&maze->grid, moves, method);
    struct grid_path route = {0};

    if (!jumps && method != SEARCH_WALL)
        replay.costs = memory_new((size_t)maze->width * (size_t)maze->height, sizeof *replay.costs);
    searcher_observe(searcher, &(struct search_observer){note_visit, &replay});
    maze_find_route(maze, searcher, start, goals, &route);
    grid_path_free(&route);
    searcher_free(searcher);
    rewind_replay(&replay);
    return replay;
}

void search_replay_free(struct search_replay *replay)
{
    free(replay->visits);
    free(replay->costs);
    grid_free(&replay->reached);
    grid_free(&replay->frontier);
    *replay = (struct search_replay){0};
}

/* The step to one of the eight neighbours of a cell; the first four are straight. */
static struct point neighbour_step(int index)
{
    static const struct point steps[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                         {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    return steps[index];
}

static bool holds_cell(const struct search_replay *replay, const struct grid *set,
                       struct point cell)
{
    const struct point square = maze_square(replay->maze, cell);
    return grid_is_free(set, square.x, square.y);
}

static void open_neighbours(struct search_replay *replay, struct point cell)
{
    for (int i = 0; i < (int)replay->moves; i++) {
        const struct point step = neighbour_step(i);
        const struct point next = {cell.x + step.x, cell.y + step.y};
        const struct point square = maze_square(replay->maze, next);
        if (maze_can_step(replay->maze, cell, step) && !holds_cell(replay, &replay->reached, next))
            grid_set(&replay->frontier, square.x, square.y, true);
    }
}

static void play_visit(struct search_replay *replay, struct search_visit visit)
{
    struct point at = {visit.from_x, visit.from_y};
    grid_set(&replay->reached, at.x, at.y, true);
    while (at.x != visit.x || at.y != visit.y) {
        at = (struct point){at.x + sign_int(visit.x - at.x), at.y + sign_int(visit.y - at.y)};
        grid_set(&replay->reached, at.x, at.y, true);
    }
    grid_set(&replay->frontier, at.x, at.y, false);
    if (replay->costs)
        open_neighbours(replay, maze_cell(replay->maze, at));
}

void search_replay_seek(struct search_replay *replay, size_t count)
{
    if (count < replay->count)
        rewind_replay(replay);
    while (replay->count < count && replay->count < replay->total)
        play_visit(replay, replay->visits[replay->count++]);
}

double search_replay_cost(const struct search_replay *replay, struct point cell)
{
    double least = NAN;
    if (replay->costs && holds_cell(replay, &replay->reached, cell))
        return *cost_at(replay, cell);
    if (!replay->costs || !holds_cell(replay, &replay->frontier, cell))
        return NAN;
    for (int i = 0; i < (int)replay->moves; i++) {
        const struct point step = neighbour_step(i);
        const struct point next = {cell.x + step.x, cell.y + step.y};
        if (maze_can_step(replay->maze, cell, step) && holds_cell(replay, &replay->reached, next))
            least = fmin(least, *cost_at(replay, next) + hypot(step.x, step.y));
    }
    return least;
}

double search_replay_estimate(const struct search_replay *replay, struct point cell)
{
    const struct query query = {.goals = replay->goals->cells, .goal_count = replay->goals->count};
    return (double)query_estimate(&query, cell, replay->moves) / COST_STRAIGHT;
}

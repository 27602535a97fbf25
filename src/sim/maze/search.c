#include "sim/maze/search.h"

#include "base/memory.h"
#include "sim/maze/query.h"

struct searcher {
    struct grid grid; /* the caller's cells */
    const struct search_engine *engine;
    void *state;
    struct search_observer observer;
    struct point *goals; /* those of the current query that are free */
    size_t goal_capacity;
};

struct searcher *searcher_new(const struct grid *grid, enum search_moves moves,
                              enum search_method method)
{
    struct searcher *searcher = memory_new(1, sizeof *searcher);
    (void)method;
    searcher->grid = *grid;
    searcher->engine = &astar_engine;
    searcher->state = searcher->engine->create(grid, moves);
    return searcher;
}

void searcher_free(struct searcher *searcher)
{
    if (!searcher)
        return;
    searcher->engine->destroy(searcher->state);
    free(searcher->goals);
    free(searcher);
}

void searcher_observe(struct searcher *searcher, const struct search_observer *observer)
{
    searcher->observer = observer ? *observer : (struct search_observer){0};
}

void grid_path_extend(struct grid_path *path, struct point end)
{
    struct point at =
        path->count > 0 ? path->cells[path->count - 1] : (struct point){end.x - 1, end.y};
    const struct point step = {sign_int(end.x - at.x), sign_int(end.y - at.y)};
    const size_t count = path->count + (size_t)max_int(abs(end.x - at.x), abs(end.y - at.y));

    if (count > path->capacity)
        path->cells = memory_reserve(path->cells, &path->capacity, count, sizeof *path->cells);
    for (size_t i = path->count; i < count; i++) {
        at = (struct point){at.x + step.x, at.y + step.y};
        path->cells[i] = at;
    }
    path->count = count;
}

/* Puts the start first, and sums the moves. */
static void finish_path(struct grid_path *path)
{
    struct point *cells = path->cells;
    for (size_t i = 0, j = path->count - 1; i < j; i++, j--) {
        const struct point cell = cells[i];
        cells[i] = cells[j];
        cells[j] = cell;
    }

    size_t diagonals = 0;
    for (size_t i = 1; i < path->count; i++)
        diagonals += cells[i].x != cells[i - 1].x && cells[i].y != cells[i - 1].y;
    path->length = (double)(path->count - 1 - diagonals) + (double)diagonals * M_SQRT2;
}

bool searcher_find(struct searcher *searcher, struct point start, const struct point *goals,
                   size_t goal_count, struct grid_path *path)
{
    searcher->goals =
        memory_reserve(searcher->goals, &searcher->goal_capacity, goal_count, sizeof *goals);
    struct query query = {start, searcher->goals, 0,
                          searcher->observer.visit ? &searcher->observer : NULL};
    for (size_t i = 0; i < goal_count; i++) {
        if (grid_is_free(&searcher->grid, goals[i].x, goals[i].y))
            searcher->goals[query.goal_count++] = goals[i];
    }

    path->count = 0;
    path->length = 0.0;
    if (query.goal_count == 0 || !grid_is_free(&searcher->grid, start.x, start.y) ||
        !searcher->engine->find(searcher->state, &query, path))
        return false;
    finish_path(path);
    return true;
}

void grid_path_release(struct grid_path *path)
{
    free(path->cells);
    *path = (struct grid_path){0};
}

#include "sim/maze/search.h"

#include "base/memory.h"
#include "sim/maze/query.h"

enum engine_kind { ENGINE_BEST_FIRST, ENGINE_WALL, ENGINE_WAVE, ENGINE_JUMP, ENGINE_COUNT };

static const struct search_engine *const engines[] = {&best_first_engine, &wall_engine,
                                                      &wave_engine, &jump_engine};

struct searcher {
    struct grid grid; /* the caller's cells */
    enum search_moves moves;
    enum search_method method;
    bool is_lattice;
    size_t *visited;            /* or null */
    void *states[ENGINE_COUNT]; /* each is made by the first query that needs it */
    struct search_observer observer;
    struct point *goals; /* those of the current query that are free */
    size_t goal_capacity;
};

struct searcher *searcher_new(const struct grid *grid, enum search_moves moves,
                              enum search_method method)
{
    const struct searcher searcher = {.grid = *grid, .moves = moves, .method = method};
    return memory_copy(&searcher, 1, sizeof searcher);
}

void searcher_free(struct searcher *searcher)
{
    if (!searcher)
        return;
    for (size_t i = 0; i < ENGINE_COUNT; i++) {
        if (searcher->states[i])
            engines[i]->destroy(searcher->states[i]);
    }
    free(searcher->goals);
    free(searcher);
}

void searcher_observe(struct searcher *searcher, const struct search_observer *observer)
{
    searcher->observer = observer ? *observer : (struct search_observer){0};
}

void searcher_count(struct searcher *searcher, size_t *visited)
{
    searcher->visited = visited;
}

void searcher_use_lattice(struct searcher *searcher)
{
    searcher->is_lattice = true;
}

void grid_path_extend(struct grid_path *path, struct point end)
{
    struct point at = path->cells[path->count - 1];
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

void grid_path_reverse(struct grid_path *path)
{
    struct point *cells = path->cells;
    for (size_t i = 0, j = path->count - 1; i < j; i++, j--) {
        const struct point cell = cells[i];
        cells[i] = cells[j];
        cells[j] = cell;
    }
}

/* Puts the start first, and sums the moves. */
static void finish_path(struct grid_path *path)
{
    const struct point *cells = path->cells;
    grid_path_reverse(path);

    size_t diagonals = 0;
    for (size_t i = 1; i < path->count; i++)
        diagonals += cells[i].x != cells[i - 1].x && cells[i].y != cells[i - 1].y;
    path->length = (double)(path->count - 1 - diagonals) + (double)diagonals * M_SQRT2;
}

static enum engine_kind engine_for(const struct searcher *searcher, size_t goal_count)
{
    if (searcher->method == SEARCH_FAST && searcher->moves == SEARCH_4_MOVES)
        return ENGINE_WAVE;
    if (searcher->method == SEARCH_FAST && goal_count == 1)
        return ENGINE_JUMP;
    return searcher->method == SEARCH_WALL ? ENGINE_WALL : ENGINE_BEST_FIRST;
}

static void mark_visit(void *marks, struct point from, struct point cell)
{
    (void)from;
    grid_set(marks, cell.x, cell.y, true);
}

static bool find_counting(struct searcher *searcher, enum engine_kind kind, struct query query,
                          struct grid_path *path)
{
    const struct search_engine *engine = engines[kind];
    void *state = searcher->states[kind];
    if (engine->unvisited) {
        const bool found = engine->find(state, &query, path);
        *searcher->visited = grid_count_all(&searcher->grid, searcher->is_lattice) -
                             grid_count_all(engine->unvisited(state), searcher->is_lattice);
        return found;
    }
    struct grid marks = grid_new(searcher->grid.width, searcher->grid.height);
    query.observer = &(struct search_observer){mark_visit, &marks};
    const bool found = engine->find(state, &query, path);
    *searcher->visited = grid_count_all(&marks, searcher->is_lattice);
    grid_free(&marks);
    return found;
}

static bool run_engine(struct searcher *searcher, const struct query *query, struct grid_path *path)
{
    const enum engine_kind kind = engine_for(searcher, query->goal_count);
    if (!searcher->states[kind])
        searcher->states[kind] = engines[kind]->create(&searcher->grid, searcher->moves);
    return searcher->visited ? find_counting(searcher, kind, *query, path)
                             : engines[kind]->find(searcher->states[kind], query, path);
}

bool searcher_find(struct searcher *searcher, struct point start, const struct point *goals,
                   size_t goal_count, struct grid_path *path)
{
    searcher->goals =
        memory_reserve(searcher->goals, &searcher->goal_capacity, goal_count, sizeof *goals);
    struct query query = {start,
                          searcher->goals,
                          0,
                          searcher->observer.visit ? &searcher->observer : NULL,
                          searcher->method,
                          1 + searcher->is_lattice};
    for (size_t i = 0; i < goal_count; i++) {
        if (grid_is_free(&searcher->grid, goals[i].x, goals[i].y))
            searcher->goals[query.goal_count++] = goals[i];
    }

    if (searcher->visited)
        *searcher->visited = 0;
    path->count = 0;
    path->length = 0.0;
    if (query.goal_count == 0 || !grid_is_free(&searcher->grid, start.x, start.y) ||
        !run_engine(searcher, &query, path)) {
        path->count = 0;
        return false;
    }
    finish_path(path);
    return true;
}

void grid_path_free(struct grid_path *path)
{
    free(path->cells);
    *path = (struct grid_path){0};
}

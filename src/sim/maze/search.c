#include "sim/maze/search.h"

#include "base/memory.h"
#include "sim/maze/search_query.h"

enum algorithm_kind {
    ALGORITHM_BEST_FIRST,
    ALGORITHM_WALL_FOLLOWER,
    ALGORITHM_BREADTH_FIRST,
    ALGORITHM_JUMP_POINTS,
    ALGORITHM_COUNT
};

static const struct search_algorithm *const algorithms[] = {
    &best_first_algorithm, &wall_follower_algorithm, &breadth_first_algorithm,
    &jump_points_algorithm};

struct searcher {
    struct grid grid; /* the caller's cells */
    enum search_moves moves;
    enum search_method method;
    bool is_lattice;
    size_t *visited;               /* or null */
    void *states[ALGORITHM_COUNT]; /* each is made by the first query that needs it */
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
    for (size_t i = 0; i < ALGORITHM_COUNT; i++) {
        if (searcher->states[i])
            algorithms[i]->destroy(searcher->states[i]);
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

/* Puts the start first, and sums the moves. */
static void reverse_and_measure(struct grid_path *path)
{
    const struct point *cells = path->cells;
    grid_path_reverse(path);

    size_t diagonals = 0;
    for (size_t i = 1; i < path->count; i++)
        diagonals += cells[i].x != cells[i - 1].x && cells[i].y != cells[i - 1].y;
    path->length = (double)(path->count - 1 - diagonals) + (double)diagonals * M_SQRT2;
}

static enum algorithm_kind algorithm_for(const struct searcher *searcher, size_t goal_count)
{
    if (searcher->method == SEARCH_FAST && searcher->moves == SEARCH_4_MOVES)
        return ALGORITHM_BREADTH_FIRST;
    if (searcher->method == SEARCH_FAST && goal_count == 1)
        return ALGORITHM_JUMP_POINTS;
    return searcher->method == SEARCH_WALL ? ALGORITHM_WALL_FOLLOWER : ALGORITHM_BEST_FIRST;
}

static void mark_visit(void *marks, struct point from, struct point cell)
{
    (void)from;
    grid_set(marks, cell.x, cell.y, true);
}

static bool find_counting(struct searcher *searcher, enum algorithm_kind kind,
                          struct search_query query, struct grid_path *path)
{
    const struct search_algorithm *algorithm = algorithms[kind];
    void *state = searcher->states[kind];
    if (algorithm->unvisited) {
        const bool found = algorithm->find(state, &query, path);
        *searcher->visited = grid_count_cells(&searcher->grid, searcher->is_lattice) -
                             grid_count_cells(algorithm->unvisited(state), searcher->is_lattice);
        return found;
    }
    struct grid marks = grid_new(searcher->grid.width, searcher->grid.height);
    query.observer = &(struct search_observer){mark_visit, &marks};
    const bool found = algorithm->find(state, &query, path);
    *searcher->visited = grid_count_cells(&marks, searcher->is_lattice);
    grid_free(&marks);
    return found;
}

static bool run_algorithm(struct searcher *searcher, const struct search_query *query,
                          struct grid_path *path)
{
    const enum algorithm_kind kind = algorithm_for(searcher, query->goal_count);
    if (!searcher->states[kind])
        searcher->states[kind] = algorithms[kind]->create(&searcher->grid, searcher->moves);
    return searcher->visited ? find_counting(searcher, kind, *query, path)
                             : algorithms[kind]->find(searcher->states[kind], query, path);
}

bool searcher_find(struct searcher *searcher, struct point start, const struct point *goals,
                   size_t goal_count, struct grid_path *path)
{
    searcher->goals =
        memory_reserve(searcher->goals, &searcher->goal_capacity, goal_count, sizeof *goals);
    struct search_query query = {start,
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
        !run_algorithm(searcher, &query, path)) {
        path->count = 0;
        return false;
    }
    reverse_and_measure(path);
    return true;
}

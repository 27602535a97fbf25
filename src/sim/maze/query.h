/* What the search methods share: numbered cells, exact costs, and the form of a method. */
#ifndef SIM_MAZE_QUERY_H
#define SIM_MAZE_QUERY_H

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/maze/search.h"

/* Whole costs make equal lengths compare equal. Their ratio is a convergent of sqrt(2), so it
 * orders any two paths rightly unless their numbers of diagonal moves differ by millions. */
#define COST_STRAIGHT INT64_C(15994428)
#define COST_DIAGONAL INT64_C(22619537)

/* The start and at least one goal are free. */
struct query {
    struct point start;
    const struct point *goals;
    size_t goal_count;
    const struct search_observer *observer; /* or null */
    enum search_method method;
    int stride; /* from one place to the next: 2 in a lattice, and otherwise 1 */
};

/* A method keeps its state between queries. It adds the path from the goal back to the start. */
struct search_engine {
    void *(*create)(const struct grid *grid, enum search_moves moves);
    bool (*find)(void *state, const struct query *query, struct grid_path *path);
    void (*destroy)(void *state);

    /* Optional: the free cells that the last query left unvisited, which spares an observer. */
    const struct grid *(*unvisited)(const void *state);
};

extern const struct search_engine best_first_engine;
extern const struct search_engine wall_engine;
extern const struct search_engine wave_engine; /* 4 moves only */
extern const struct search_engine jump_engine; /* 8 moves and one goal only */

/* Each is a quarter turn to the right of the one before. */
enum heading { HEADING_EAST, HEADING_SOUTH, HEADING_WEST, HEADING_NORTH, HEADING_COUNT };

static inline enum heading heading_turned(enum heading heading, unsigned right_turns)
{
    return (enum heading)(((unsigned)heading + right_turns) % HEADING_COUNT);
}

static inline struct point point_moved(struct point from, enum heading heading, int distance)
{
    static const struct point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return (struct point){from.x + steps[heading].x * distance,
                          from.y + steps[heading].y * distance};
}

/* Adds the cells of a straight or diagonal line from the path's last cell to `end`. */
void grid_path_extend(struct grid_path *path, struct point end);

void grid_path_reverse(struct grid_path *path);

static inline void grid_path_add(struct grid_path *path, struct point cell)
{
    if (path->count == path->capacity)
        path->cells = memory_reserve(path->cells, &path->capacity, path->count + 1, sizeof cell);
    path->cells[path->count++] = cell;
}

/* A cell's number is the position of its bit in the grid's words. This is a row's worth. */
static inline uint32_t cell_pitch(const struct grid *grid)
{
    return (uint32_t)grid->stride * 64;
}

static inline uint32_t cell_at(const struct grid *grid, struct point point)
{
    return (uint32_t)(point.y + 2) * cell_pitch(grid) + (uint32_t)point.x;
}

static inline struct point cell_point(const struct grid *grid, uint32_t cell)
{
    return (struct point){(int)(cell % cell_pitch(grid)), (int)(cell / cell_pitch(grid)) - 2};
}

/* The cost between two cells with nothing in the way. */
static inline int64_t cost_unhindered(struct point a, struct point b, enum search_moves moves)
{
    const int dx = abs(a.x - b.x), dy = abs(a.y - b.y);
    const int64_t saving = moves == SEARCH_8_MOVES ? 2 * COST_STRAIGHT - COST_DIAGONAL : 0;
    return (dx + dy) * COST_STRAIGHT - min_int(dx, dy) * saving;
}

/* A lower bound of the cost to the nearest goal. It is zero only at a goal. */
static inline int64_t query_estimate(const struct query *query, struct point from,
                                     enum search_moves moves)
{
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < query->goal_count; i++) {
        const int64_t cost = cost_unhindered(from, query->goals[i], moves);
        least = cost < least ? cost : least;
    }
    return least;
}

static inline void query_visit(const struct query *query, struct point from, struct point cell)
{
    if (query->observer)
        query->observer->visit(query->observer->context, from, cell);
}

#endif

/* What the search algorithms share: a query, exact costs, and the table of functions that each of
 * them fills in. Only search.c and the algorithms need it. */
#ifndef SIM_MAZE_SEARCH_QUERY_H
#define SIM_MAZE_SEARCH_QUERY_H

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/maze/grid.h"
#include "sim/maze/grid_path.h"
#include "sim/maze/heading.h"
#include "sim/maze/search_method.h"

/* With whole numbers for costs, paths of equal length compare equal. The ratio is a convergent of
 * sqrt(2), so two paths are in their true order unless their numbers of diagonal moves differ by
 * millions. */
#define COST_STRAIGHT INT64_C(15994428)
#define COST_DIAGONAL INT64_C(22619537)

/* The start and at least one goal are free. */
struct search_query {
    struct point start;
    const struct point *goals;
    size_t goal_count;
    const struct search_observer *observer; /* or null */
    enum search_method method;
    int stride; /* squares to a step: 2 in a lattice, and otherwise 1 */
};

/* An algorithm keeps its state between queries. find() adds the path to `path` backwards, from the
 * goal to the start. */
struct search_algorithm {
    void *(*create)(const struct grid *grid, enum search_moves moves);
    bool (*find)(void *state, const struct search_query *query, struct grid_path *path);
    void (*destroy)(void *state);

    /* Optional: the free cells that the last query did not visit. With it, visits can be counted
     * without an observer. */
    const struct grid *(*unvisited)(const void *state);
};

extern const struct search_algorithm best_first_algorithm;
extern const struct search_algorithm wall_follower_algorithm;
extern const struct search_algorithm breadth_first_algorithm; /* 4 moves only */
extern const struct search_algorithm jump_points_algorithm;   /* 8 moves and one goal only */

/* The cost between two cells with nothing in the way. */
static inline int64_t search_open_cost(struct point a, struct point b, enum search_moves moves)
{
    const int dx = abs(a.x - b.x), dy = abs(a.y - b.y);
    const int64_t saving = moves == SEARCH_8_MOVES ? 2 * COST_STRAIGHT - COST_DIAGONAL : 0;
    return (dx + dy) * COST_STRAIGHT - min_int(dx, dy) * saving;
}

/* A lower bound of the cost to the nearest goal. It is zero only at a goal. */
static inline int64_t search_query_estimate(const struct search_query *query, struct point from,
                                            enum search_moves moves)
{
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < query->goal_count; i++) {
        const int64_t cost = search_open_cost(from, query->goals[i], moves);
        least = cost < least ? cost : least;
    }
    return least;
}

static inline void search_query_visit(const struct search_query *query, struct point from,
                                      struct point cell)
{
    if (query->observer)
        query->observer->visit(query->observer->context, from, cell);
}

#endif

/*
 * The textbook searches, cell by cell. They differ in which open cell they expand next, and in
 * whether a second way to an open cell replaces the first. A* is the reference for the fast
 * methods.
 */
#include "base/bits.h"
#include "base/cancel.h"
#include "base/heap.h"
#include "base/memory.h"
#include "sim/maze/search_query.h"

struct node {
    int64_t cost;
    uint32_t query; /* the other fields are stale unless this is the current query */
    uint8_t arrival;
    bool closed;
};

/* Nodes come in square tiles, made when first reached, so memory follows the work done. */
enum { TILE_SIDE = 32 };

struct best_first {
    struct grid grid;
    enum search_moves moves;
    struct node **tiles;
    size_t tiles_across, tile_count;
    struct heap open;
    int64_t pushes;
    uint32_t query;
};

static void *create(const struct grid *grid, enum search_moves moves)
{
    struct best_first *search = memory_new(1, sizeof *search);
    search->grid = *grid;
    search->moves = moves;
    search->tiles_across = (size_t)grid->width / TILE_SIDE + 1;
    search->tile_count = search->tiles_across * ((size_t)grid->height / TILE_SIDE + 1);
    search->tiles = (struct node **)memory_new(search->tile_count, sizeof(struct node *));
    return search;
}

static void destroy(void *state)
{
    struct best_first *search = state;
    for (size_t i = 0; i < search->tile_count; i++)
        free(search->tiles[i]);
    free((void *)search->tiles);
    heap_free(&search->open);
    free(search);
}

static struct node *node_at(struct best_first *search, struct point at)
{
    const size_t x = (size_t)at.x, y = (size_t)at.y;
    struct node **tile = &search->tiles[y / TILE_SIDE * search->tiles_across + x / TILE_SIDE];
    if (!*tile)
        *tile = memory_new((size_t)TILE_SIDE * TILE_SIDE, sizeof **tile);
    return &(*tile)[y % TILE_SIDE * TILE_SIDE + x % TILE_SIDE];
}

static int64_t priority(const struct best_first *search, const struct search_query *query,
                        struct point at, int64_t cost)
{
    switch (query->method) {
    case SEARCH_BFS:
        return search->pushes;
    case SEARCH_DFS:
        return -search->pushes;
    case SEARCH_DIJKSTRA:
        return cost;
    case SEARCH_GREEDY:
        return search_query_estimate(query, at, search->moves);
    default:
        return cost + search_query_estimate(query, at, search->moves);
    }
}

/* Whether a second way to a cell, at `cost`, takes the place of the one that `node` records. */
static bool replaces(enum search_method method, const struct node *node, int64_t cost)
{
    return !node->closed && (cost < node->cost ? method != SEARCH_BFS : method == SEARCH_DFS);
}

static void reach(struct best_first *search, const struct search_query *query, struct point at,
                  int64_t cost, int arrival)
{
    struct node *node = node_at(search, at);
    if (node->query == search->query && !replaces(query->method, node, cost))
        return;
    *node = (struct node){cost, search->query, (uint8_t)arrival, false};
    heap_push(&search->open, (double)priority(search, query, at, cost),
              grid_index(&search->grid, at));
    search->pushes++;
}

/* The steps that can be taken from `at`: bit i for neighbour_step(i). A diagonal needs the two
 * straight steps beside it, so each neighbour is tested only once. */
static unsigned open_steps(const struct best_first *search, struct point at, int stride)
{
    const struct grid *grid = &search->grid;
    unsigned open = 0;
    for (int i = 0; i < (int)search->moves; i++) {
        const unsigned sides = i < 4 ? 0 : 1U << (i - 4) | 1U << (i - 3) % 4;
        const struct point next = {at.x + neighbour_step(i).x, at.y + neighbour_step(i).y};
        if ((open & sides) == sides && grid_is_free(grid, next.x, next.y) &&
            (stride == 1 || grid_can_step(grid, next, neighbour_step(i), stride - 1)))
            open |= 1U << i;
    }
    return open;
}

static void expand(struct best_first *search, const struct search_query *query, struct point at,
                   int64_t cost)
{
    const int stride = query->stride;
    const bool is_stack = query->method == SEARCH_DFS; /* east is to come out first */
    for (uint64_t open = open_steps(search, at, stride); open;) {
        const int i = is_stack ? bits_highest(open) : bits_lowest(open);
        open ^= UINT64_C(1) << i;
        reach(search, query,
              (struct point){at.x + stride * neighbour_step(i).x,
                             at.y + stride * neighbour_step(i).y},
              cost + stride * (i < 4 ? COST_STRAIGHT : COST_DIAGONAL), i);
    }
}

static bool is_goal(const struct search_query *query, struct point at)
{
    for (size_t i = 0; i < query->goal_count; i++)
        if (point_same(query->goals[i], at))
            return true;
    return false;
}

static struct point parent_of(const struct node *node, struct point at, int stride)
{
    if (node->cost == 0)
        return at;
    const struct point step = neighbour_step(node->arrival);
    return (struct point){at.x - stride * step.x, at.y - stride * step.y};
}

static void trace_back(struct best_first *search, struct point at, int stride,
                       struct grid_path *path)
{
    grid_path_add(path, at);
    for (const struct node *node = node_at(search, at); node->cost > 0;
         node = node_at(search, at)) {
        at = parent_of(node, at, stride);
        grid_path_extend(path, at);
    }
}

static bool find(void *state, const struct search_query *query, struct grid_path *path)
{
    struct best_first *search = state;
    search->query++;
    search->pushes = 0;
    heap_clear(&search->open);
    reach(search, query, query->start, 0, 0);

    for (struct heap_entry entry; heap_pop(&search->open, &entry);) {
        const struct point at = grid_point(&search->grid, entry.item);
        struct node *node = node_at(search, at);
        if (node->closed)
            continue;
        if (search->pushes % 256 == 0 && cancel_is_requested())
            return false;
        node->closed = true;
        search_query_visit(query, parent_of(node, at, query->stride), at);
        if (is_goal(query, at)) {
            trace_back(search, at, query->stride, path);
            return true;
        }
        expand(search, query, at, node->cost);
    }
    return false;
}

const struct search_algorithm best_first_algorithm = {
    .create = create, .find = find, .destroy = destroy};

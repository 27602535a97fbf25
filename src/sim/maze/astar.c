/* Plain A*, cell by cell: the reference for the fast methods. */
#include "base/heap.h"
#include "base/memory.h"
#include "sim/maze/query.h"

static const struct point steps[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                     {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

struct node {
    int64_t cost;
    uint32_t query; /* the rest is stale unless this is the current one */
    uint8_t arrival;
    bool closed;
};

/* Nodes come in square tiles, made when first reached, so memory follows the work done. */
enum { TILE_SIDE = 32 };

struct astar {
    struct grid grid;
    enum search_moves moves;
    struct node **tiles;
    size_t tiles_across, tile_count;
    struct heap open;
    uint32_t query;
};

static void *create(const struct grid *grid, enum search_moves moves)
{
    struct astar *astar = memory_new(1, sizeof *astar);
    astar->grid = *grid;
    astar->moves = moves;
    astar->tiles_across = (size_t)grid->width / TILE_SIDE + 1;
    astar->tile_count = astar->tiles_across * ((size_t)grid->height / TILE_SIDE + 1);
    astar->tiles = (struct node **)memory_new(astar->tile_count, sizeof(struct node *));
    return astar;
}

static void destroy(void *state)
{
    struct astar *astar = state;
    for (size_t i = 0; i < astar->tile_count; i++)
        free(astar->tiles[i]);
    free((void *)astar->tiles);
    heap_free(&astar->open);
    free(astar);
}

static struct node *node_at(struct astar *astar, struct point at)
{
    const size_t x = (size_t)at.x, y = (size_t)at.y;
    struct node **tile = &astar->tiles[y / TILE_SIDE * astar->tiles_across + x / TILE_SIDE];
    if (!*tile)
        *tile = memory_new((size_t)TILE_SIDE * TILE_SIDE, sizeof **tile);
    return &(*tile)[y % TILE_SIDE * TILE_SIDE + x % TILE_SIDE];
}

static void reach(struct astar *astar, const struct query *query, struct point at, int64_t cost,
                  int arrival)
{
    struct node *node = node_at(astar, at);
    if (node->query == astar->query && node->cost <= cost)
        return;
    *node = (struct node){cost, astar->query, (uint8_t)arrival, false};
    heap_push(&astar->open, (double)(cost + query_estimate(query, at, astar->moves)),
              cell_at(&astar->grid, at));
}

static void expand(struct astar *astar, const struct query *query, struct point at, int64_t cost)
{
    const struct grid *grid = &astar->grid;
    for (int i = 0; i < (int)astar->moves; i++) {
        const struct point next = {at.x + steps[i].x, at.y + steps[i].y};
        if (!grid_is_free(grid, next.x, next.y))
            continue;
        if (i < 4)
            reach(astar, query, next, cost + COST_STRAIGHT, i);
        else if (grid_is_free(grid, next.x, at.y) && grid_is_free(grid, at.x, next.y))
            reach(astar, query, next, cost + COST_DIAGONAL, i);
    }
}

static struct point parent_of(const struct node *node, struct point at)
{
    if (node->cost == 0)
        return at;
    return (struct point){at.x - steps[node->arrival].x, at.y - steps[node->arrival].y};
}

static void trace_back(struct astar *astar, struct point at, struct grid_path *path)
{
    grid_path_add(path, at);
    for (const struct node *node = node_at(astar, at); node->cost > 0; node = node_at(astar, at)) {
        at = parent_of(node, at);
        grid_path_add(path, at);
    }
}

static bool find(void *state, const struct query *query, struct grid_path *path)
{
    struct astar *astar = state;
    astar->query++;
    heap_clear(&astar->open);
    reach(astar, query, query->start, 0, 0);

    for (struct heap_entry entry; heap_pop(&astar->open, &entry);) {
        const struct point at = cell_point(&astar->grid, entry.item);
        struct node *node = node_at(astar, at);
        if (node->closed)
            continue;
        node->closed = true;
        query_visit(query, parent_of(node, at), at);
        if (entry.key == (double)node->cost) {
            trace_back(astar, at, path);
            return true;
        }
        expand(astar, query, at, node->cost);
    }
    return false;
}

const struct search_engine astar_engine = {create, find, destroy};

#include "sim/route/route.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/cancel.h"
#include "base/maths.h"
#include "base/memory.h"
#include "sim/roll/body.h"
#include "sim/route/queue.h"

/*
 * The weight that A* gives its estimate. Every move then raises the key by at least 1 - weight
 * times the shortest move, so cells whose keys differ by less than that can be settled in any
 * order.
 */
#define ESTIMATE_WEIGHT 0.75

/* A byte for each cell: one of these, plus the move by which it was reached. */
enum { UNSEEN = 0, OPEN = MOVE_COUNT, SETTLED = 2 * MOVE_COUNT };

/*
 * Costs are needed only for open cells, so they are kept in tiles that exist while they have any.
 */
enum { TILE_SIDE = 16 };

struct tile {
    int open;
    double costs[TILE_SIDE][TILE_SIDE];
};

struct planner {
    const struct route_moves *moves;
    struct point goal;
    double estimate_weight;
    uint8_t *visits;
    struct tile **tiles;
    size_t tiles_across;
    struct route_queue queue;
};

static uint32_t item_of(struct point cell)
{
    return (uint32_t)cell.y << 16 | (uint32_t)cell.x;
}

static struct point cell_of(uint32_t item)
{
    return (struct point){(int)(item & 0xffff), (int)(item >> 16)};
}

static struct tile **tile_of(const struct planner *planner, struct point cell)
{
    return &planner->tiles[(size_t)cell.y / TILE_SIDE * planner->tiles_across +
                           (size_t)cell.x / TILE_SIDE];
}

static double *cost_in(struct tile *tile, struct point cell)
{
    return &tile->costs[(size_t)cell.y % TILE_SIDE][(size_t)cell.x % TILE_SIDE];
}

static uint8_t *visit_of(const struct planner *planner, struct point cell)
{
    return &planner->visits[heightmap_index(planner->moves->map, cell)];
}

/* Opens a cell that is not settled, or lowers its cost. */
static inline void relax(struct planner *planner, struct point cell, double cost, int move)
{
    uint8_t *visit = visit_of(planner, cell);
    struct tile **tile = tile_of(planner, cell);
    if (!*tile) {
        *tile = memory_resize(NULL, 1, sizeof **tile);
        (*tile)->open = 0;
    } else if (*visit != UNSEEN && *cost_in(*tile, cell) <= cost) {
        return;
    }
    (*tile)->open += *visit == UNSEEN;
    *cost_in(*tile, cell) = cost;
    *visit = (uint8_t)(OPEN + move);
    if (planner->estimate_weight > 0.0)
        cost += planner->estimate_weight * moves_estimate(planner->moves, cell, planner->goal);
    route_queue_push(&planner->queue, cost, item_of(cell));
}

/* Finds the costs of the allowed moves to unsettled cells, and returns a bit for each of them. */
static unsigned find_move_costs(const struct planner *planner, struct point cell, double *costs)
{
    const struct route_moves *moves = planner->moves;
    const struct heightmap *map = moves->map;
    const bool is_inner =
        cell.x > 0 && cell.y > 0 && cell.x + 1 < map->width && cell.y + 1 < map->height;
    const uint8_t *visit = visit_of(planner, cell);
    unsigned unsettled = 0, allowed = 0;
    for (int i = 0; i < MOVE_COUNT; i++) {
        const struct route_move *move = &moves->list[i];
        if (is_inner || heightmap_contains(map, move_from(cell, move)))
            unsettled |= (unsigned)(visit[move->offset] < SETTLED) << i;
    }
    for (; unsettled; unsettled &= unsettled - 1) {
        const int i = bits_lowest(unsettled);
        const struct route_move *move = &moves->list[i];
        const double rise = move_rise(move, &map->heights[heightmap_index(map, cell)]);
        costs[i] = moves_cost(moves, move->run, rise);
        allowed |= (unsigned)move_allows(move, rise) << i;
    }
    return allowed;
}

static void settle(struct planner *planner, struct point cell)
{
    struct tile **tile = tile_of(planner, cell);
    const double cost = *cost_in(*tile, cell);
    double costs[MOVE_COUNT] = {0.0};
    for (unsigned moves = find_move_costs(planner, cell, costs); moves; moves &= moves - 1) {
        const int i = bits_lowest(moves);
        relax(planner, move_from(cell, &planner->moves->list[i]), cost + costs[i], i);
    }
    *visit_of(planner, cell) += SETTLED - OPEN;
    if (--(*tile)->open == 0) {
        free(*tile);
        *tile = NULL;
    }
}

/* The front of a large search does not fit the processor's cache, so what settle() will read is
 * asked for early. Unless it is inlined first, gcc drops such a function as having no effect. */
#ifdef __GNUC__
__attribute__((always_inline)) static inline void prefetch_row(const struct planner *planner, int x,
                                                               int y)
{
    const struct heightmap *map = planner->moves->map;
    const struct point cell = {x, clamp_int(y, 0, map->height - 1)};
    const size_t index = heightmap_index(map, cell);
    struct tile *tile = *tile_of(planner, cell);
    __builtin_prefetch(&map->heights[index - (x > 0)]);
    __builtin_prefetch(&map->heights[index + 1]);
    __builtin_prefetch(&planner->visits[index]);
    __builtin_prefetch(tile);
    __builtin_prefetch(tile ? cost_in(tile, cell) : NULL);
}
#else
#define prefetch_row(planner, x, y) ((void)(x), (void)(y))
#endif

static bool search(struct planner *planner, struct point start)
{
    enum { LOOK_AHEAD = 8 };
    relax(planner, start, 0.0, 0);
    for (const struct route_bucket *bucket;
         !cancel_is_requested() && (bucket = route_queue_take(&planner->queue));) {
        for (size_t i = 0; i < bucket->count; i++) {
            const struct point cell = cell_of(bucket->items[i]);
            if (i + LOOK_AHEAD < bucket->count) {
                const struct point later = cell_of(bucket->items[i + LOOK_AHEAD]);
                prefetch_row(planner, later.x, later.y - 1);
                prefetch_row(planner, later.x, later.y);
                prefetch_row(planner, later.x, later.y + 1);
            }
            if (point_same(cell, planner->goal))
                return true;
            if (*visit_of(planner, cell) < SETTLED)
                settle(planner, cell);
        }
    }
    return false;
}

static const struct route_move *move_into(const struct planner *planner, struct point cell)
{
    return &planner->moves->list[*visit_of(planner, cell) % MOVE_COUNT];
}

static struct point cell_before(const struct planner *planner, struct point cell)
{
    const struct point step = move_into(planner, cell)->step;
    return (struct point){cell.x - step.x, cell.y - step.y};
}

static void trace_back(struct route *route, const struct planner *planner, struct point start)
{
    const struct heightmap *map = planner->moves->map;
    route->count = 1;
    for (struct point cell = planner->goal; cell.x != start.x || cell.y != start.y; route->count++)
        cell = cell_before(planner, cell);

    route->points = memory_new(route->count, sizeof *route->points);
    struct point cell = planner->goal;
    for (size_t i = route->count; i-- > 0; cell = cell_before(planner, cell))
        route->points[i] = (struct route_point){.cell = cell, .height = heightmap_at(map, cell)};

    for (size_t i = 1; i < route->count; i++) {
        struct route_point *point = &route->points[i];
        const double run = move_into(planner, point->cell)->run;
        const double rise = point->height - point[-1].height;
        point->run = point[-1].run + run;
        point->length = point[-1].length + vec2_length(vec2(run, rise));
        point->cost = point[-1].cost + moves_cost(planner->moves, run, rise);
        route->climb += fmax(rise, 0.0);
    }
}

/*
 * A search across most of a large map settles most of it anyway, and is quicker without estimates.
 */
static double estimate_weight_for(const struct heightmap *map, struct point start,
                                  struct point goal)
{
    enum { LARGE_MAP = 1 << 20 };
    const double apart =
        vec2_distance(heightmap_position(map, start), heightmap_position(map, goal));
    const bool is_far = 2.0 * apart > vec2_length(box_size(heightmap_extent(map)));
    return is_far && heightmap_count(map) > LARGE_MAP ? 0.0 : ESTIMATE_WEIGHT;
}

bool route_plan(struct route *route, const struct route_moves *moves, struct point start,
                struct point goal)
{
    const struct heightmap *map = moves->map;
    const size_t across = (size_t)map->width / TILE_SIDE + 1;
    const size_t tiles = across * ((size_t)map->height / TILE_SIDE + 1);
    const double estimate_weight = estimate_weight_for(map, start, goal);
    struct planner planner = {.moves = moves,
                              .goal = goal,
                              .estimate_weight = estimate_weight,
                              .visits = memory_new_dense(heightmap_count(map), 1),
                              .tiles = (struct tile **)memory_new(tiles, sizeof(struct tile *)),
                              .tiles_across = across,
                              .queue.width =
                                  (1.0 - estimate_weight) * fmin(map->cell.x, map->cell.y)};
    *route = (struct route){0};
    if (search(&planner, start))
        trace_back(route, &planner, start);
    for (size_t i = 0; i < tiles; i++)
        free(planner.tiles[i]);
    free((void *)planner.tiles);
    free(planner.visits);
    route_queue_free(&planner.queue);
    return route->count > 0;
}

void route_free(struct route *route)
{
    free(route->points);
    *route = (struct route){0};
}

/* (1 + k) m v^2 / 2 must cover m g h at every point, and the work of resistance on the way there.
 * That is c m g cos(slope) for each metre of ground, so c m g for each metre of run. */
struct route_launch route_launch(const struct route *route, double gravity, double resistance)
{
    struct route_launch launch = {0};
    for (size_t i = 1; i < route->count; i++) {
        const struct route_point *point = &route->points[i];
        const double head = point->height - route->points[0].height + resistance * point->run;
        launch.head = fmax(launch.head, head);
    }
    launch.speed = sqrt(2.0 * gravity * launch.head / (1.0 + body_inertia(BODY_BALL)));
    return launch;
}

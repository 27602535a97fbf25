#include "sim/route/route.h"

#include <stdlib.h>

#include "base/heap.h"
#include "base/memory.h"

/* A solid ball's moment of inertia, over m r^2. */
#define BALL_INERTIA 0.4

enum progress { UNSEEN, OPEN, SETTLED };

struct visit {
    uint8_t progress; /* enum progress */
    uint8_t move;     /* by which the cell was reached */
};

/* Zero means unseen, so the pages of cells that the search never nears are never touched. */
struct planner {
    const struct moves *moves;
    struct point goal;
    struct visit *visits;
    double *costs;
    struct heap open;
};

static void reach(struct planner *planner, struct point cell, double cost, int move)
{
    const size_t index = heightmap_index(planner->moves->map, cell);
    struct visit *visit = &planner->visits[index];
    if (visit->progress == SETTLED || (visit->progress == OPEN && planner->costs[index] <= cost))
        return;
    *visit = (struct visit){OPEN, (uint8_t)move};
    planner->costs[index] = cost;
    heap_push(&planner->open, cost + moves_estimate(planner->moves, cell, planner->goal),
              (uint32_t)index);
}

static bool search(struct planner *planner, struct point start)
{
    const struct moves *moves = planner->moves;
    reach(planner, start, 0.0, 0);
    for (struct heap_entry entry; heap_pop(&planner->open, &entry);) {
        if (entry.item == heightmap_index(moves->map, planner->goal))
            return true;
        if (planner->visits[entry.item].progress == SETTLED)
            continue;
        planner->visits[entry.item].progress = SETTLED;

        const struct point cell = heightmap_cell(moves->map, entry.item);
        for (int i = 0; i < MOVE_COUNT; i++) {
            const struct move *move = &moves->list[i];
            const double rise = moves_rise(moves, cell, move);
            if (move_allows(move, rise))
                reach(planner, move_from(cell, move),
                      planner->costs[entry.item] + moves_cost(moves, move->run, rise), i);
        }
    }
    return false;
}

static const struct move *move_into(const struct planner *planner, struct point cell)
{
    return &planner->moves->list[planner->visits[heightmap_index(planner->moves->map, cell)].move];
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
        route->points[i] = (struct route_point){.cell = cell,
                                                .height = heightmap_at(map, cell),
                                                .cost = planner->costs[heightmap_index(map, cell)]};

    for (size_t i = 1; i < route->count; i++) {
        struct route_point *point = &route->points[i];
        const double run = move_into(planner, point->cell)->run;
        const double rise = point->height - point[-1].height;
        point->run = point[-1].run + run;
        point->length = point[-1].length + vec2_length(vec2(run, rise));
        route->climb += fmax(rise, 0.0);
    }
}

bool route_plan(struct route *route, const struct moves *moves, struct point start,
                struct point goal)
{
    const size_t count = heightmap_count(moves->map);
    struct planner planner = {.moves = moves,
                              .goal = goal,
                              .visits = memory_new(count, sizeof *planner.visits),
                              .costs = memory_new(count, sizeof *planner.costs)};
    *route = (struct route){0};
    if (search(&planner, start))
        trace_back(route, &planner, start);
    free(planner.visits);
    free(planner.costs);
    heap_free(&planner.open);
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
    launch.speed = sqrt(2.0 * gravity * launch.head / (1.0 + BALL_INERTIA));
    return launch;
}

#include "sim/route/moves.h"

#include <stdlib.h>

#include "base/maths.h"

static const struct point steps[MOVE_COUNT] = {{1, 1},  {1, 0},   {0, 1},  {-1, 1},
                                               {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

struct route_moves route_moves_new(const struct heightmap *map, double max_slope, double climb_cost)
{
    /* A slope right at the limit is allowed, though tan(pi/4) rounds to just under 1. */
    const double gradient = tan(max_slope) * (1.0 + 1e-12);
    struct route_moves moves = {.map = map, .climb_cost = climb_cost};
    for (int i = 0; i < MOVE_COUNT; i++) {
        const double run = vec2_length(heightmap_position(map, steps[i]));
        moves.list[i] = (struct route_move){
            steps[i], (ptrdiff_t)steps[i].y * map->width + steps[i].x, run, gradient * run};
    }
    return moves;
}

const struct route_move *moves_towards(const struct route_moves *moves, struct point step)
{
    const struct route_move *move = moves->list;
    while (!point_same(move->step, step))
        move++;
    return move;
}

/*
 * No route has less run than the shortest on level ground, nor less ascent than the difference
 * between its ends, and none is shorter than an even slope with that run.
 */
double moves_estimate(const struct route_moves *moves, struct point from, struct point to)
{
    const struct heightmap *map = moves->map;
    const int across = abs(to.x - from.x), down = abs(to.y - from.y);
    const int diagonals = min_int(across, down);
    const double run = diagonals * moves->list[0].run + (across - diagonals) * map->cell.x +
                       (down - diagonals) * map->cell.y;
    return moves_cost(moves, run, heightmap_at(map, to) - heightmap_at(map, from));
}

bool moves_are_steep(const struct route_moves *moves, struct point cell)
{
    if (!heightmap_contains(moves->map, cell))
        return false;
    for (int i = 0; i < MOVE_COUNT; i++) {
        if (fabs(moves_rise(moves, cell, &moves->list[i])) > moves->list[i].most_rise)
            return true;
    }
    return false;
}

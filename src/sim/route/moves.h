/* Which moves between neighbouring cells of a height map are allowed, and what they cost. */
#ifndef SIM_ROUTE_MOVES_H
#define SIM_ROUTE_MOVES_H

#include "sim/ground/heightmap.h"

enum { MOVE_COUNT = 8 };

struct route_move {
    struct point step;
    ptrdiff_t offset; /* the step, as an index of the heights */
    double run;       /* the horizontal length, in metres */
    double most_rise; /* up or down */
};

struct route_moves {
    const struct heightmap *map;
    double climb_cost; /* added for each metre of ascent */
    struct route_move list[MOVE_COUNT];
};

/* `max_slope` is from 0 to pi/2, and `climb_cost` is not negative. */
struct route_moves route_moves_new(const struct heightmap *map, double max_slope,
                                   double climb_cost);

/* The move that makes a step, which is to one of the eight neighbours. */
const struct route_move *moves_towards(const struct route_moves *moves, struct point step);

static inline struct point move_from(struct point cell, const struct route_move *move)
{
    return (struct point){cell.x + move->step.x, cell.y + move->step.y};
}

/*
 * The rise of a move that stays on the map; `from` points to the height of its first cell. The
 * result is NaN if the move enters or cuts the corner of a cell without data: 0 times NaN is NaN.
 */
static inline double move_rise(const struct route_move *move, const double *from)
{
    const double beside = from[move->step.x] + from[move->offset - move->step.x];
    return from[move->offset] - *from + 0.0 * beside;
}

/* Likewise, and NaN if it leaves the map. */
static inline double moves_rise(const struct route_moves *moves, struct point from,
                                const struct route_move *move)
{
    const struct heightmap *map = moves->map;
    return heightmap_contains(map, move_from(from, move))
               ? move_rise(move, &map->heights[heightmap_index(map, from)])
               : (double)NAN;
}

/* A move is allowed one way if and only if it is allowed back. */
static inline bool move_allows(const struct route_move *move, double rise)
{
    return fabs(rise) <= move->most_rise;
}

static inline double moves_cost(const struct route_moves *moves, double run, double rise)
{
    return sqrt(run * run + rise * rise) + moves->climb_cost * (0.5 * (rise + fabs(rise)));
}

/* A lower bound on the cost between two cells that have data. No move lowers it by more than that
 * move costs, so A* settles each cell once. */
double moves_estimate(const struct route_moves *moves, struct point from, struct point to);

/* Whether the slope limit forbids some move from a cell. False off the map. */
bool moves_are_steep(const struct route_moves *moves, struct point cell);

#endif

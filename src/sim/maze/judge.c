#include "sim/maze/judge.h"

#include <stdlib.h>

#include "base/maths.h"
#include "sim/maze/steps.h"

static enum route_fault judge_step(const struct maze *maze, enum search_moves moves,
                                   struct point from, struct point to)
{
    if (!maze_contains(maze, to))
        return ROUTE_OUTSIDE;
    const struct point step = {to.x - from.x, to.y - from.y};
    const bool is_diagonal = step.x != 0 && step.y != 0;
    if (abs(step.x) > 1 || abs(step.y) > 1)
        return ROUTE_JUMP;
    if (is_diagonal && moves == SEARCH_4_MOVES)
        return ROUTE_DIAGONAL;
    if (!maze_is_free(maze, to))
        return ROUTE_WALL;
    if (maze_can_step(maze, from, step))
        return ROUTE_SOUND;
    return is_diagonal ? ROUTE_CUTS_CORNER : ROUTE_WALL;
}

struct route_verdict route_judge(const struct maze *maze, enum search_moves moves,
                                 struct point start, const struct cell_list *goals,
                                 const struct cell_list *route)
{
    const struct point *cells = route->cells;
    struct route_verdict verdict = {ROUTE_WRONG_START, 0, 0.0};
    size_t counts[3] = {0}; /* of steps, by how many coordinates they change */
    if (!point_same(cells[0], start))
        return verdict;

    for (verdict.legal_count = 1; verdict.legal_count < route->count; verdict.legal_count++) {
        const struct point from = cells[verdict.legal_count - 1];
        const struct point to = cells[verdict.legal_count];
        verdict.fault = judge_step(maze, moves, from, to);
        if (verdict.fault != ROUTE_SOUND)
            return verdict;
        counts[(from.x != to.x) + (from.y != to.y)]++;
        verdict.length = (double)counts[1] + (double)counts[2] * M_SQRT2;
    }
    verdict.fault = cell_list_has(goals, cells[route->count - 1]) ? ROUTE_SOUND : ROUTE_WRONG_END;
    return verdict;
}

#include "sim/maze/legality.h"

#include <stdlib.h>

#include "base/maths.h"

static enum legality_fault check_step(const struct maze *maze, enum search_moves moves,
                                      struct point from, struct point to)
{
    if (!maze_contains(maze, to))
        return LEGALITY_OUTSIDE;
    const struct point step = {to.x - from.x, to.y - from.y};
    const bool is_diagonal = step.x != 0 && step.y != 0;
    if (abs(step.x) > 1 || abs(step.y) > 1)
        return LEGALITY_JUMP;
    if (is_diagonal && moves == SEARCH_4_MOVES)
        return LEGALITY_DIAGONAL;
    if (!maze_is_free(maze, to))
        return LEGALITY_WALL;
    if (maze_can_step(maze, from, step))
        return LEGALITY_OK;
    return is_diagonal ? LEGALITY_CUTS_CORNER : LEGALITY_WALL;
}

struct legality legality_check(const struct maze *maze, enum search_moves moves, struct point start,
                               const struct cell_list *goals, const struct cell_list *route)
{
    const struct point *cells = route->cells;
    struct legality legality = {LEGALITY_WRONG_START, 0, 0.0};
    size_t counts[3] = {0}; /* of steps, by how many coordinates they change */
    if (!point_same(cells[0], start))
        return legality;

    for (legality.legal_count = 1; legality.legal_count < route->count; legality.legal_count++) {
        const struct point from = cells[legality.legal_count - 1];
        const struct point to = cells[legality.legal_count];
        legality.fault = check_step(maze, moves, from, to);
        if (legality.fault != LEGALITY_OK)
            return legality;
        counts[(from.x != to.x) + (from.y != to.y)]++;
        legality.length = (double)counts[1] + (double)counts[2] * M_SQRT2;
    }
    legality.fault =
        cell_list_has(goals, cells[route->count - 1]) ? LEGALITY_OK : LEGALITY_WRONG_END;
    return legality;
}

/* Judges routes through mazes, without the help of any search. */
#ifndef MAZE_ROUTES_H
#define MAZE_ROUTES_H

#include <stdlib.h>

#include "base/maths.h"
#include "sim/maze/maze.h"
#include "support/check.h"

#define assert_cell(cell, column, row)      \
    do {                                    \
        assert_int_equal((cell).x, column); \
        assert_int_equal((cell).y, row);    \
    } while (0)

static inline bool can_step(const struct maze *maze, struct point from, int dx, int dy)
{
    const struct point square = maze_square(maze, from);
    return maze_is_free(maze, from) &&
           maze_is_free(maze, (struct point){from.x + dx, from.y + dy}) &&
           grid_is_free(&maze->grid, square.x + dx, square.y + dy);
}

/* A diagonal is allowed only where both ways round its corner are. */
static inline bool can_move(const struct maze *maze, struct point from, int dx, int dy)
{
    if (dx == 0 || dy == 0)
        return can_step(maze, from, dx, dy);
    return can_step(maze, from, dx, 0) && can_step(maze, from, 0, dy) &&
           can_step(maze, (struct point){from.x + dx, from.y}, 0, dy) &&
           can_step(maze, (struct point){from.x, from.y + dy}, dx, 0);
}

/* Checks the ends, every move, and that the moves add up to the length. */
static inline void assert_walkable(const struct maze *maze, const struct grid_path *route,
                                   enum search_moves moves, struct point start, struct point goal)
{
    assert_true(route->count > 0);
    assert_cell(route->cells[0], start.x, start.y);
    assert_cell(route->cells[route->count - 1], goal.x, goal.y);
    double length = 0.0;
    for (size_t i = 1; i < route->count; i++) {
        const int dx = route->cells[i].x - route->cells[i - 1].x;
        const int dy = route->cells[i].y - route->cells[i - 1].y;
        assert_true(max_int(abs(dx), abs(dy)) == 1);
        assert_true(moves == SEARCH_8_MOVES || dx == 0 || dy == 0);
        assert_true(can_move(maze, route->cells[i - 1], dx, dy));
        length += dx != 0 && dy != 0 ? M_SQRT2 : 1.0;
    }
    assert_near(route->length, length, 1e-6);
}

#endif

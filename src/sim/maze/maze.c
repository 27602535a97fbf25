#include "sim/maze/maze.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/maze/morphology.h"

void cell_list_add(struct cell_list *list, struct point cell)
{
    list->cells = memory_reserve(list->cells, &list->capacity, list->count + 1, sizeof cell);
    list->cells[list->count++] = cell;
}

void cell_list_free(struct cell_list *list)
{
    free(list->cells);
    *list = (struct cell_list){0};
}

struct maze maze_of_squares(struct grid grid)
{
    return (struct maze){.width = grid.width, .height = grid.height, .grid = grid};
}

struct maze maze_new_lattice(int width, int height)
{
    struct maze maze = {.width = width,
                        .height = height,
                        .is_lattice = true,
                        .grid = grid_new(2 * width + 1, 2 * height + 1)};
    for (int y = 1; y < maze.grid.height; y += 2)
        for (int x = 1; x < maze.grid.width; x += 2)
            grid_set(&maze.grid, x, y, true);
    return maze;
}

void maze_update_posts(struct maze *maze)
{
    struct grid *grid = &maze->grid;
    for (int y = 2; y < grid->height - 1; y += 2)
        for (int x = 2; x < grid->width - 1; x += 2)
            grid_set(grid, x, y,
                     grid_is_free(grid, x - 1, y) && grid_is_free(grid, x + 1, y) &&
                         grid_is_free(grid, x, y - 1) && grid_is_free(grid, x, y + 1));
}

void maze_free(struct maze *maze)
{
    grid_free(&maze->grid);
    grid_free(&maze->inside);
    *maze = (struct maze){0};
}

struct point maze_cell(const struct maze *maze, struct point square)
{
    const int size = maze->is_lattice ? 2 : 1;
    return (struct point){clamp_int(square.x / size, 0, maze->width - 1),
                          clamp_int(square.y / size, 0, maze->height - 1)};
}

bool maze_is_free(const struct maze *maze, struct point cell)
{
    return maze_contains(maze, cell) &&
           (maze->is_lattice || grid_is_free(&maze->grid, cell.x, cell.y));
}

bool maze_is_wall(const struct maze *maze, int x, int y)
{
    if (!grid_contains(&maze->grid, x, y) || grid_is_free(&maze->grid, x, y))
        return false;
    return !maze->inside.words || grid_is_free(&maze->inside, x, y);
}

void maze_extent(const struct maze *maze, struct cell_interval *columns, struct cell_interval *rows)
{
    const struct cell_box box =
        maze->inside.words ? grid_bounds(&maze->inside) : grid_box(&maze->grid);
    *columns = (struct cell_interval){box.low.x, box.high.x};
    *rows = (struct cell_interval){box.low.y, box.high.y};
}

struct point maze_contest_start(const struct maze *maze)
{
    return (struct point){0, maze->height - 1};
}

void maze_add_contest_goals(const struct maze *maze, struct cell_list *goals)
{
    for (int y = (maze->height - 1) / 2; y <= maze->height / 2; y++)
        for (int x = (maze->width - 1) / 2; x <= maze->width / 2; x++)
            cell_list_add(goals, (struct point){x, y});
}

bool maze_nearest_free(const struct maze *maze, struct point near, struct point *cell)
{
    near.x = clamp_int(near.x, 0, maze->width - 1);
    near.y = clamp_int(near.y, 0, maze->height - 1);
    double best = INFINITY;
    const int furthest = max_int(maze->width, maze->height);
    for (int ring = 0; ring < furthest && square(ring) < best; ring++) {
        const int last_y = min_int(near.y + ring, maze->height - 1);
        for (int y = max_int(near.y - ring, 0); y <= last_y; y++) {
            const int step = abs(y - near.y) == ring ? 1 : 2 * ring;
            for (int x = near.x - ring; x <= near.x + ring; x += step) {
                const double distance = square(x - near.x) + square(y - near.y);
                if (distance < best && maze_is_free(maze, (struct point){x, y})) {
                    best = distance;
                    *cell = (struct point){x, y};
                }
            }
        }
    }
    return isfinite(best);
}

/*
 * Turns a path of squares into a path of cells. A move between cells is two equal moves between
 * squares. In the open, a search may interleave the halves of different moves, so each move is made
 * when its second half comes. That cuts no corner: beside each corner that a shortest path turns
 * round there is a cell, at which no half is outstanding.
 */
static void pair_half_moves(const struct maze *maze, struct grid_path *route)
{
    bool outstanding[3][3] = {{false}};
    struct point square = route->cells[0];
    size_t count = 1;
    route->cells[0] = maze_cell(maze, square);
    for (size_t i = 1; i < route->count; i++) {
        const int dx = route->cells[i].x - square.x;
        const int dy = route->cells[i].y - square.y;
        square = route->cells[i];
        bool *half = &outstanding[dy + 1][dx + 1];
        *half = !*half;
        if (!*half) {
            const struct point last = route->cells[count - 1];
            route->cells[count++] = (struct point){last.x + dx, last.y + dy};
        }
    }
    route->count = count;
    route->length /= 2.0;
}

bool maze_find_route(const struct maze *maze, struct searcher *searcher, struct point start,
                     const struct cell_list *goals, struct grid_path *route)
{
    struct point *squares = memory_new(goals->count, sizeof *squares);
    for (size_t i = 0; i < goals->count; i++)
        squares[i] = maze_square(maze, goals->cells[i]);
    if (maze->is_lattice)
        searcher_use_lattice(searcher);
    const bool found =
        searcher_find(searcher, maze_square(maze, start), squares, goals->count, route);
    free(squares);
    if (found && maze->is_lattice)
        pair_half_moves(maze, route);
    return found;
}

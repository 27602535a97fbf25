#include "sim/board/board.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

/* A contest micromouse maze has walls 12 mm thick on a pitch of 180 mm. */
#define LATTICE_WALL (12.0 / 180.0)
#define CELL_BALL_RADIUS 0.25

/* Where bit `index` begins along an axis of `length` units. */
static double bit_edge(int index, bool is_lattice, double length)
{
    if (!is_lattice)
        return index;
    const int line = index / 2;
    return clamp(line + (index % 2 == 0 ? -0.5 : 0.5) * LATTICE_WALL, 0.0, length);
}

static bool row_is_wall(const struct grid *grid, int x0, int x1, int y)
{
    return y < grid->height && grid_count_free(grid, x0, y, x1, y + 1) == 0;
}

/* The bit past a large rectangle of wall that has its top left at `corner`. */
static struct point grow_rectangle(const struct grid *grid, const struct grid *covered,
                                   struct point corner)
{
    struct point end = {corner.x + 1, corner.y + 1};
    while (end.x < grid->width && !grid_is_free(grid, end.x, corner.y) &&
           !grid_is_free(covered, end.x, corner.y))
        end.x++;
    while (row_is_wall(grid, corner.x, end.x, end.y))
        end.y++;
    return end;
}

static bool merge_walls(struct board *board, const struct grid *grid, bool is_lattice,
                        struct grid *covered)
{
    size_t capacity = 0;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            if (grid_is_free(grid, x, y) || grid_is_free(covered, x, y))
                continue;
            if (board->wall_count == BOARD_MOST_CELL_WALLS)
                return false;
            const struct point end = grow_rectangle(grid, covered, (struct point){x, y});
            for (int row = y; row < end.y; row++)
                for (int column = x; column < end.x; column++)
                    grid_set(covered, column, row, true);
            board->walls = memory_reserve(board->walls, &capacity, board->wall_count + 1,
                                          sizeof *board->walls);
            board->walls[board->wall_count++] = (struct box){
                {bit_edge(x, is_lattice, board->size.x), bit_edge(y, is_lattice, board->size.y)},
                {bit_edge(end.x, is_lattice, board->size.x),
                 bit_edge(end.y, is_lattice, board->size.y)}};
        }
    }
    return true;
}

bool board_from_grid(struct board *board, const struct grid *grid, bool is_lattice,
                     struct error *err)
{
    const int width = is_lattice ? grid->width / 2 : grid->width;
    const int height = is_lattice ? grid->height / 2 : grid->height;
    *board = (struct board){.size = vec2(width, height), .ball_radius = CELL_BALL_RADIUS};

    struct grid covered = grid_new(grid->width, grid->height);
    const bool fits = merge_walls(board, grid, is_lattice, &covered);
    grid_free(&covered);
    if (fits)
        return true;
    board_free(board);
    return error_set(err, "as a board this has more than %d walls", BOARD_MOST_CELL_WALLS);
}

void board_free(struct board *board)
{
    free(board->walls);
    free(board->holes);
    free(board->waypoints);
    *board = (struct board){0};
}

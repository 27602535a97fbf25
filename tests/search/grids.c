#include "search/grids.h"

#include <string.h>

#include "base/maths.h"
#include "sim/maze/generate.h"

struct grid grids_from_text(const char *text)
{
    const size_t width = strcspn(text, "\n");
    struct grid grid = grid_new((int)width, (int)(strlen(text) / (width + 1)));
    for (int y = 0; y < grid.height; y++, text++) {
        for (int x = 0; x < grid.width; x++)
            grid_set(&grid, x, y, *text++ != '#');
    }
    return grid;
}

struct grid grids_scattered(struct rng *rng, int width, int height, int wall_percent)
{
    struct grid grid = grid_new(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            grid_set(&grid, x, y, !rng_chance(rng, wall_percent, 100));
    }
    return grid;
}

struct grid grids_with_blocks(struct rng *rng, int width, int height, int count)
{
    struct grid grid = grids_scattered(rng, width, height, 0);
    for (int i = 0; i < count; i++) {
        const struct point corner = grids_any_cell(rng, &grid);
        const int right = min_int(corner.x + 1 + rng_below(rng, 1 + width / 8), width);
        const int bottom = min_int(corner.y + 1 + rng_below(rng, 1 + height / 8), height);
        for (int y = corner.y; y < bottom; y++) {
            for (int x = corner.x; x < right; x++)
                grid_set(&grid, x, y, false);
        }
    }
    return grid;
}

struct grid grids_maze(struct rng *rng, int side, int scale, bool loops)
{
    struct maze maze = maze_generate(side, side, rng_next(rng), loops);
    struct grid grid = grid_new(maze.grid.width * scale, maze.grid.height * scale);
    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++)
            grid_set(&grid, x, y, grid_is_free(&maze.grid, x / scale, y / scale));
    }
    maze_free(&maze);
    return grid;
}

struct point grids_any_cell(struct rng *rng, const struct grid *grid)
{
    const int x = rng_below(rng, grid->width);
    return (struct point){x, rng_below(rng, grid->height)};
}

struct point grids_free_cell(struct rng *rng, const struct grid *grid)
{
    for (;;) {
        const struct point cell = grids_any_cell(rng, grid);
        if (grid_is_free(grid, cell.x, cell.y))
            return cell;
    }
}

#include "sim/maze/texture.h"

#include "base/bits.h"

bool texture_is_lattice(const struct grid *grid)
{
    if (grid->width % 2 == 0 || grid->height % 2 == 0 || grid->width < 3 || grid->height < 3)
        return false;
    int spare = grid->width / 2 * (grid->height / 2) / 10;
    for (int y = 0; y < grid->height; y++)
        for (int x = y % 2; x < grid->width; x += 2)
            if (y % 2 == 0 ? grid_is_free(grid, x, y) : !grid_is_free(grid, x, y) && spare-- == 0)
                return false;
    return true;
}

bool texture_is_narrow(const struct grid *grid)
{
    size_t free_squares = 0;
    size_t runs = 0;
    for (size_t i = 0; i < grid_word_count(grid); i++) {
        free_squares += (size_t)bits_count(grid->words[i]);
        runs += (size_t)bits_count(grid->words[i] & ~(grid->words[i] << 1));
    }
    return free_squares < 5 * runs && 3 * free_squares > (size_t)grid->width * (size_t)grid->height;
}

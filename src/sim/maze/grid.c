#include "sim/maze/grid.h"

#include <assert.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/maths.h"
#include "base/memory.h"

struct grid grid_new(int width, int height)
{
    assert(width >= 1 && width <= 2 * GRID_MAX_SIDE + 1);
    assert(height >= 1 && height <= 2 * GRID_MAX_SIDE + 1);

    struct grid grid = {width, height, (size_t)width / 64 + 1, NULL};
    grid.words = memory_new(grid_word_count(&grid), sizeof *grid.words);
    return grid;
}

struct grid grid_copy(const struct grid *grid)
{
    struct grid copy = *grid;
    copy.words = memory_copy(grid->words, grid_word_count(grid), sizeof *grid->words);
    return copy;
}

/* Swaps the two off-diagonal quarters of the square, then those of each quarter, and so on. */
static void transpose_block(uint64_t block[64])
{
    uint64_t mask = UINT32_MAX;
    for (int half = 32; half > 0; half /= 2, mask ^= mask << half) {
        for (int i = 0; i < 64; i = (i + half + 1) & ~half) {
            const uint64_t differing = (block[i] >> half ^ block[i + half]) & mask;
            block[i] ^= differing << half;
            block[i + half] ^= differing;
        }
    }
}

struct grid grid_rotated(const struct grid *grid)
{
    struct grid turned = grid_new(grid->height, grid->width);
    for (int y = 0; y < grid->height; y += 64) {
        for (int x = 0; x < grid->width; x += 64) {
            uint64_t block[64] = {0};
            for (int i = 0; i < min_int(64, grid->height - y); i++)
                block[i] = grid_row(grid, y + i)[x / 64];
            transpose_block(block);
            for (int i = 0; i < min_int(64, grid->width - x); i++)
                grid_row(&turned, grid->width - 1 - x - i)[y / 64] = block[i];
        }
    }
    return turned;
}

void grid_free(struct grid *grid)
{
    free(grid->words);
    *grid = (struct grid){0};
}

size_t grid_count_free(const struct grid *grid, int x0, int y0, int x1, int y1)
{
    x0 = max_int(x0, 0);
    x1 = min_int(x1, grid->width);

    size_t count = 0;
    for (int y = max_int(y0, 0); y < min_int(y1, grid->height); y++) {
        for (int x = x0; x < x1; x += 64) {
            const uint64_t cells = bits_window(grid_row(grid, y), (uint32_t)x);
            count += (size_t)bits_count(cells << max_int(64 - (x1 - x), 0));
        }
    }
    return count;
}

size_t grid_count(const struct grid *grid)
{
    size_t count = 0;
    for (size_t i = 0; i < grid_word_count(grid); i++)
        count += (size_t)bits_count(grid->words[i]);
    return count;
}

size_t grid_count_cells(const struct grid *grid, bool is_lattice)
{
    if (!is_lattice)
        return grid_count(grid);
    const uint64_t odd_columns = UINT64_C(0xaaaaaaaaaaaaaaaa);
    size_t count = 0;
    for (int y = 1; y < grid->height; y += 2)
        for (size_t i = 0; i < grid->stride; i++)
            count += (size_t)bits_count(grid_row(grid, y)[i] & odd_columns);
    return count;
}

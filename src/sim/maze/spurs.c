#include "sim/maze/spurs.h"

#include "base/bits.h"
#include "sim/maze/query.h"

/* Bit h is set if the neighbour at heading h is free. */
static unsigned exits_of(const struct grid *grid, uint32_t cell)
{
    const uint32_t pitch = cell_pitch(grid);
    return (unsigned)bits_test(grid->words, cell + 1) << HEADING_EAST |
           (unsigned)bits_test(grid->words, cell + pitch) << HEADING_SOUTH |
           (unsigned)bits_test(grid->words, cell - 1) << HEADING_WEST |
           (unsigned)bits_test(grid->words, cell - pitch) << HEADING_NORTH;
}

/* Cuts from a tip until a fork. A cell with one exit has no diagonal move and is beside none. */
static void cut_back(struct spurs *spurs, uint32_t cell)
{
    const uint32_t pitch = cell_pitch(&spurs->core);
    const uint32_t steps[] = {1, pitch, UINT32_MAX, 0 - pitch};

    for (;;) {
        const unsigned exits = exits_of(&spurs->core, cell);
        if (exits == 0 || (exits & (exits - 1)) != 0)
            return;
        const int heading = bits_lowest(exits);
        bits_clear(spurs->core.words, cell);
        spurs->way_out[cell / 32] |= (uint64_t)heading << cell % 32 * 2;
        cell += steps[heading];
    }
}

/* The free cells of word `i` that have at most one exit. */
static uint64_t tips_in(const struct grid *grid, size_t i)
{
    const uint64_t *word = &grid->words[i];
    const uint64_t east = word[0] >> 1 | word[1] << 63, west = word[0] << 1 | word[-1] >> 63;
    const uint64_t south = *(word + grid->stride), north = *(word - grid->stride);
    return word[0] & ~((east & west) | (north & south) | ((east | west) & (north | south)));
}

struct spurs spurs_cut(const struct grid *grid)
{
    const size_t count = grid_word_count(grid);
    struct spurs spurs = {grid_copy(grid), memory_new(2 * count, sizeof *spurs.way_out)};

    for (size_t i = grid->stride; i < count - grid->stride; i++) {
        for (uint64_t tips = tips_in(&spurs.core, i); tips != 0; tips &= tips - 1) {
            const uint32_t cell = (uint32_t)i * 64 + (uint32_t)bits_lowest(tips);
            if (bits_test(spurs.core.words, cell))
                cut_back(&spurs, cell);
        }
    }
    return spurs;
}

void spurs_free(struct spurs *spurs)
{
    grid_free(&spurs->core);
    free(spurs->way_out);
    spurs->way_out = NULL;
}

void spurs_climb(const struct spurs *spurs, struct point from, struct grid_path *path)
{
    const uint32_t pitch = cell_pitch(&spurs->core);
    const uint32_t steps[] = {1, pitch, UINT32_MAX, 0 - pitch};

    grid_path_add(path, from);
    for (uint32_t cell = cell_at(&spurs->core, from); !bits_test(spurs->core.words, cell);) {
        const enum heading heading = (enum heading)(spurs->way_out[cell / 32] >> cell % 32 * 2 & 3);
        cell += steps[heading];
        from = point_moved(from, heading, 1);
        grid_path_add(path, from);
    }
}

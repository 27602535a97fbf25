#include "sim/maze/dead_ends.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"
#include "sim/maze/heading.h"

/* Bit h is set if the neighbour at heading h is free. */
static unsigned exits_of(const struct grid *grid, uint32_t cell)
{
    const uint32_t pitch = grid_pitch(grid);
    return (unsigned)bits_test(grid->words, cell + 1) << HEADING_EAST |
           (unsigned)bits_test(grid->words, cell + pitch) << HEADING_SOUTH |
           (unsigned)bits_test(grid->words, cell - 1) << HEADING_WEST |
           (unsigned)bits_test(grid->words, cell - pitch) << HEADING_NORTH;
}

/* Prunes from the tip of a dead end as far as a fork. No diagonal move is lost: a cell with one
 * exit neither has one nor lies beside one. */
static void prune_from(struct dead_ends *dead_ends, uint32_t cell)
{
    const uint32_t pitch = grid_pitch(&dead_ends->core);
    const uint32_t steps[] = {1, pitch, UINT32_MAX, 0 - pitch};

    for (;;) {
        const unsigned exits = exits_of(&dead_ends->core, cell);
        if (exits == 0 || (exits & (exits - 1)) != 0)
            return;
        const int heading = bits_lowest(exits);
        bits_clear(dead_ends->core.words, cell);
        dead_ends->way_out[cell / 32] |= (uint64_t)heading << cell % 32 * 2;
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

struct dead_ends dead_ends_prune(const struct grid *grid)
{
    const size_t count = grid_word_count(grid);
    struct dead_ends dead_ends = {grid_copy(grid),
                                  memory_new(2 * count, sizeof *dead_ends.way_out)};

    for (size_t i = grid->stride; i < count - grid->stride; i++) {
        for (uint64_t tips = tips_in(&dead_ends.core, i); tips != 0; tips &= tips - 1) {
            const uint32_t cell = (uint32_t)i * 64 + (uint32_t)bits_lowest(tips);
            if (bits_test(dead_ends.core.words, cell))
                prune_from(&dead_ends, cell);
        }
    }
    return dead_ends;
}

void dead_ends_free(struct dead_ends *dead_ends)
{
    grid_free(&dead_ends->core);
    free(dead_ends->way_out);
    dead_ends->way_out = NULL;
}

void dead_ends_walk_out(const struct dead_ends *dead_ends, struct point from,
                        struct grid_path *path)
{
    const uint32_t pitch = grid_pitch(&dead_ends->core);
    const uint32_t steps[] = {1, pitch, UINT32_MAX, 0 - pitch};

    grid_path_add(path, from);
    for (uint32_t cell = grid_index(&dead_ends->core, from);
         !bits_test(dead_ends->core.words, cell);) {
        const enum heading heading =
            (enum heading)(dead_ends->way_out[cell / 32] >> cell % 32 * 2 & 3);
        cell += steps[heading];
        from = point_moved(from, heading, 1);
        grid_path_add(path, from);
    }
}

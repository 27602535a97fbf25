#include "sim/maze/scan_map.h"

#include <stdlib.h>

#include "base/memory.h"

/* The free cells of a word that have a wall just behind them. */
static uint64_t openings(const uint64_t *word)
{
    return word[0] & ~(word[0] << 1 | word[-1] >> 63);
}

static uint64_t *find_stops(const struct grid *grid)
{
    const size_t count = grid_word_count(grid), stride = grid->stride;
    uint64_t *stops = memory_new(count, sizeof *stops);
    for (size_t i = 2 * stride; i < count - 2 * stride; i++)
        stops[i] = ~grid->words[i] | openings(&grid->words[i - stride]) |
                   openings(&grid->words[i + stride]);
    return stops;
}

/* Each stop that is a free cell is copied backwards along its row, as far as the stop before it.
 * Within a word that takes six shifts, each twice as long as the last. */
static uint64_t *find_ends_at_point(const struct grid *grid, const uint64_t *stops)
{
    uint64_t *ends_at_point = memory_new(grid_word_count(grid), sizeof *ends_at_point);
    uint64_t carry = 0;
    for (size_t i = grid_word_count(grid); i-- > 0;) {
        uint64_t passable = ~stops[i];
        uint64_t landing = (stops[i] & grid->words[i]) | (carry & passable);
        for (int shift = 1; shift < 64; shift *= 2) {
            landing |= landing >> shift & passable;
            passable &= passable >> shift;
        }
        ends_at_point[i] = landing >> 1 | carry;
        carry = landing << 63;
    }
    return ends_at_point;
}

/* The index in `turned`, which is `grid` after so many quarter turns, of a point of `grid`. */
static uint32_t turned_cell(const struct grid *grid, const struct grid *turned, int turns,
                            struct point point)
{
    for (int i = 0; i < turns; i++)
        point = (struct point){point.y, (i % 2 == 0 ? grid->width : grid->height) - 1 - point.x};
    return grid_index(turned, point);
}

void scan_maps_build(struct scan_map *maps, const struct grid *grid)
{
    struct grid turned = grid_copy(grid);
    for (int turns = 0; turns < HEADING_COUNT; turns++) {
        if (turns > 0)
            turned = grid_rotated(&turned);
        const uint32_t origin = turned_cell(grid, &turned, turns, (struct point){0, 0});
        uint64_t *stops = find_stops(&turned);
        maps[turns] = (struct scan_map){
            .open = turned.words,
            .stops = stops,
            .ends_at_point = find_ends_at_point(&turned, stops),
            .pitch = grid_pitch(&turned),
            .origin = origin,
            .per_x = turned_cell(grid, &turned, turns, (struct point){1, 0}) - origin,
            .per_y = turned_cell(grid, &turned, turns, (struct point){0, 1}) - origin,
        };
    }
}

void scan_maps_free(struct scan_map *maps)
{
    for (int i = 0; i < HEADING_COUNT; i++) {
        free(maps[i].open);
        free(maps[i].stops);
        free(maps[i].ends_at_point);
    }
}

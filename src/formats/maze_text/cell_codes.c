#include "formats/maze_text/cell_codes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "formats/maze_text/stated_ends.h"
#include "formats/maze_text/words.h"

enum notation {
    NOTATION_BINARY,
    NOTATION_NUMBER,
    NOTATION_LETTERS,
    NOTATION_CORNERS,
    NOTATION_COUNT
};

/* The flags that a symbol's name stands for, or -1. Any higher bits say something else. */
static int flags_of(const char *name, enum notation notation)
{
    const size_t length = strlen(name);
    if (notation == NOTATION_BINARY)
        return length <= SIDES && strspn(name, "01") == length ? (int)strtol(name, NULL, 2) : -1;
    if (notation == NOTATION_NUMBER) {
        const bool is_hex = length == 1 || strncmp(name, "0x", 2) == 0;
        char *end = NULL;
        const long number = strtol(name, &end, is_hex ? 16 : 10);
        return *end || number < 0 ? -1 : (int)(number & WALLS_ALL);
    }
    if (notation == NOTATION_CORNERS) /* a horizontal wall, an vertical one, both, or neither */
        return length > 1             ? -1
               : strchr("_-", *name)  ? 1
               : *name == '|'         ? 2
               : strchr("7LJ", *name) ? 3
               : strchr("*.", *name)  ? 0
                                      : -1;
    int flags = 0;
    for (; *name && *name != ' '; name++) {
        const int side = name_side((const char[]){*name, '\0'});
        if (side < 0)
            return -1;
        flags |= 1 << side;
    }
    return flags;
}

/* Fills in the flags of each symbol. False unless the grid looks like codes, which take at least
 * five values, or else each of 0 to 3 often. */
static bool find_flags(const struct symbol_grid *grid, enum notation notation, uint8_t *flags)
{
    const size_t area = (size_t)grid->width * (size_t)grid->height;
    int kinds = 0;
    int low_and_frequent = 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        const size_t count = grid->counts[symbol];
        const int value = count > 0 ? flags_of(grid->table.names[symbol], notation) : 0;
        if (value < 0)
            return false;
        flags[symbol] = (uint8_t)value;
        kinds += count > 0;
        low_and_frequent += value <= 3 && count > 0 && 25 * count > area;
    }
    if (notation == NOTATION_CORNERS)
        return kinds >= 3 && grid->counts['7'] + grid->counts['L'] + grid->counts['J'] > 0;
    return kinds >= 5 || low_and_frequent == 4;
}

static bool read_codes(struct cell_walls *cells, const struct symbol_grid *grid)
{
    uint8_t flags[SYMBOL_COUNT];
    enum notation notation = NOTATION_BINARY;
    while (notation < NOTATION_COUNT && !find_flags(grid, notation, flags))
        notation++;
    if (notation == NOTATION_COUNT)
        return false;
    *cells = cell_walls_new(grid->width, grid->height);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            *cell_walls_at(cells, x, y) = flags[symbol_grid_at(grid, x, y)];
    if (cell_walls_decode(cells, (struct cell_flag_hints){.is_sure = notation == NOTATION_CORNERS}))
        return true;
    cell_walls_free(cells);
    return false;
}

/* The walls to the right of each cell, and then those below. Such a file is known by its outer
 * wall, in the last column of the first table and the last row of the second. */
static bool read_two_tables(struct cell_walls *cells, const struct symbol_grid *grid,
                            const struct metadata *metadata)
{
    const int height = grid->height / 2;
    const int width = grid->width;
    if (grid->height % 2 == 1 ||
        grid->counts['0'] + grid->counts['1'] != (size_t)width * (size_t)grid->height ||
        !(metadata_states_size(metadata, width, height) || (grid->has_two_halves && height >= 4)))
        return false;
    int open = symbol_row_count(&grid->rows[grid->height - 1], '0');
    int west_walls = 0;
    for (int y = 0; y < height; y++) {
        open += symbol_grid_at(grid, width - 1, y) == '0';
        west_walls += symbol_grid_at(grid, 0, y) == '1';
    }
    const bool is_walled_round =
        west_walls + 1 >= height && symbol_row_count(grid->rows, '0') <= 1 && width > 2;
    if (8 * open > width + height || is_walled_round)
        return false;
    *cells = cell_walls_new(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            *cell_walls_at(cells, x, y) =
                (symbol_grid_at(grid, x, y) == '1' || (open > 1 && x == width - 1) ? WALL_EAST
                                                                                   : 0) |
                (symbol_grid_at(grid, x, height + y) == '1' || (open > 1 && y == height - 1)
                     ? WALL_SOUTH
                     : 0);
    return cell_walls_decode(
        cells, (struct cell_flag_hints){.named = WALL_EAST | WALL_SOUTH, .sense = FLAGS_ARE_WALLS});
}

bool cell_codes_read(struct cell_walls *cells, const struct symbol_grid *grid,
                     const struct metadata *metadata)
{
    for (int y = 0; y < grid->height; y++)
        if (grid->rows[y].length != grid->width)
            return false;
    return grid->width <= GRID_MAX_SIDE && grid->height <= GRID_MAX_SIDE &&
           (read_two_tables(cells, grid, metadata) || read_codes(cells, grid));
}

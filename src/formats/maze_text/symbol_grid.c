#include "formats/maze_text/symbol_grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/maze/grid.h"

/* No maze within the limit needs more, even with a number in full for every cell. */
enum { LONGEST_ROW = 32 * GRID_MAX_SIDE, MOST_ROWS = 8 * GRID_MAX_SIDE };

void symbol_grid_init(struct symbol_grid *grid)
{
    *grid = (struct symbol_grid){0};
    symbol_table_init(&grid->table);
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        grid->solid.has[symbol] = symbol_is_usual_wall((uint8_t)symbol);
    grid->solid.has[SYMBOL_UPPER_HALF] = grid->solid.has[SYMBOL_LOWER_HALF] = true;
}

bool symbol_grid_check_row_size(const struct line *line, size_t bytes, struct error *err)
{
    return bytes <= LONGEST_ROW ||
           line_error(line, err, "too long a row; the limit is %d cells a side", GRID_MAX_SIDE);
}

bool symbol_grid_add_row(struct symbol_grid *grid, struct symbol_row row, struct error *err)
{
    grid->rows =
        memory_reserve(grid->rows, &grid->capacity, (size_t)grid->height + 1, sizeof *grid->rows);
    grid->rows[grid->height++] = row;
    grid->width = max_int(grid->width, row.length);
    for (int x = 0; x < row.length; x++)
        grid->counts[row.symbols[x]]++;
    return grid->height <= MOST_ROWS ||
           line_error(row.line, err, "too many rows; the limit is %d cells a side", GRID_MAX_SIDE);
}

void symbol_grid_free(struct symbol_grid *grid)
{
    for (int y = 0; y < grid->height; y++)
        free(grid->rows[y].symbols);
    free(grid->rows);
    *grid = (struct symbol_grid){0};
}

int symbol_grid_count_solid(const struct symbol_grid *grid, int y)
{
    const struct symbol_row *row = &grid->rows[y];
    int count = 0;
    for (int x = 0; x < row->length; x++)
        count += grid->solid.has[row->symbols[x]] || row->symbols[x] == 'o';
    return count;
}

bool symbol_grid_is_outer_wall(const struct symbol_grid *grid, int y)
{
    const int length = grid->rows[y].length - symbol_row_indent(&grid->rows[y]);
    return length >= 5 && 5 * symbol_grid_count_solid(grid, y) >= 4 * length;
}

int symbol_grid_usual_length(const struct symbol_grid *grid)
{
    size_t *symbols = memory_new((size_t)grid->width + 1, sizeof *symbols);
    int usual = 0;
    for (int y = 0; y < grid->height; y++) {
        const int length = grid->rows[y].length;
        /* A single long line, such as a title, does not outweigh the rows. */
        symbols[length] += symbols[length] == 0 ? 1 : (size_t)length;
        if (length > 0 && (usual == 0 || symbols[length] > symbols[usual]))
            usual = length;
    }
    free(symbols);
    return usual;
}

bool symbol_grid_has_strokes(const struct symbol_grid *grid)
{
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (grid->counts[symbol] > 0 && symbol_arms((uint8_t)symbol))
            return true;
    return false;
}

/* The commonest symbol is taken to be wall. The floor is visible if the other symbols, without the
 * marks, far outnumber the spaces. */
bool symbol_grid_has_visible_floor(const struct symbol_grid *grid)
{
    size_t spaces = grid->counts[' '];
    for (int y = 0; y < grid->height; y++)
        spaces -= (size_t)symbol_row_indent(&grid->rows[y]);
    if (grid->counts['0'] > spaces && grid->counts['1'] > spaces)
        return true;
    size_t all = 0;
    size_t most = 0;
    size_t strokes = 0;
    for (int symbol = ' ' + 1; symbol < SYMBOL_COUNT; symbol++) {
        size_t count = symbol_usual_mark((uint8_t)symbol) ? 0 : grid->counts[symbol];
        all += count;
        if (symbol_arms((uint8_t)symbol))
            count = strokes += count;
        if (count > most && symbol != '.')
            most = count;
    }
    return all - most > 4 * spaces;
}

bool symbol_grid_refuse_symbol(const struct symbol_grid *grid, int x, int y, const char *advice,
                               struct error *err)
{
    return line_error(grid->rows[y].line, err, "\"%s\" in column %d %s",
                      grid->table.names[symbol_grid_at(grid, x, y)], x + 1, advice);
}

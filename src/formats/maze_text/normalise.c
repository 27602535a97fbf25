#include "formats/maze_text/normalise.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

static void recount(struct symbol_grid *grid)
{
    memset(grid->counts, 0, sizeof grid->counts);
    grid->width = 0;
    for (int y = 0; y < grid->height; y++) {
        struct symbol_row *row = &grid->rows[y];
        while (row->length > 0 && row->symbols[row->length - 1] == ' ')
            row->length--;
        grid->width = max_int(grid->width, row->length);
        for (int x = 0; x < row->length; x++)
            grid->counts[row->symbols[x]]++;
    }
}

/* Drops the rows outside `kept`, and those whose `symbols` have been set to null. */
static void keep_rows(struct symbol_grid *grid, struct cell_interval kept)
{
    int count = 0;
    grid->width = 0;
    for (int y = 0; y < grid->height; y++) {
        const struct symbol_row row = grid->rows[y];
        if (y >= kept.first && y <= kept.last && row.symbols) {
            grid->rows[count++] = row;
            grid->width = max_int(grid->width, row.length);
            continue;
        }
        for (int x = 0; x < row.length && row.symbols; x++)
            grid->counts[row.symbols[x]]--;
        free(row.symbols);
    }
    grid->height = count;
}

/* Whether there is no mark and no gap, so that a blank row must be the way through. */
static bool is_sealed(const struct symbol_grid *grid)
{
    for (int y = 0; y < grid->height; y++) {
        const struct symbol_row *row = &grid->rows[y];
        const bool is_end = y == 0 || y == grid->height - 1;
        if (row->length > 0 &&
            (row->length != grid->width ||
             symbol_row_indent(row) != symbol_row_indent(grid->rows) ||
             (is_end && symbol_grid_count_solid(grid, y) != row->length - symbol_row_indent(row))))
            return false;
    }
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (grid->counts[symbol] > 0 && symbol_usual_mark((uint8_t)symbol))
            return false;
    return true;
}

/* Whether a blank row may be a row of free cells. Otherwise it is only spacing. */
static bool may_have_empty_rows(const struct symbol_grid *grid)
{
    int drawn = 0;
    int touching = 0;
    int walled = 0;
    for (int y = 0; y < grid->height; y++) {
        const struct symbol_row *row = &grid->rows[y];
        drawn += row->length > 0;
        touching += y > 0 && row->length > 0 && row[-1].length > 0;
        walled += row->length == grid->width && symbol_grid_count_solid(grid, y) >= 2 &&
                  symbol_row_indent(row) <= symbol_row_indent(grid->rows);
    }
    if (symbol_grid_has_visible_floor(grid) || (touching == 0 && drawn > 2))
        return false;
    return 2 * walled <= drawn || (drawn + 1 == grid->height && is_sealed(grid));
}

static void drop_spacing(struct symbol_grid *grid)
{
    int blanks = 0;
    for (int y = 0; y < grid->height; y++)
        blanks += grid->rows[y].length == 0;
    if (blanks == 0)
        return;
    const bool keeps_empty = may_have_empty_rows(grid);
    const bool has_visible_floor = symbol_grid_has_visible_floor(grid);
    int above = 0;
    for (int y = 1; y < grid->height; y++) {
        struct symbol_row *row = &grid->rows[y];
        if (row->length > 0) {
            const bool follows_gap = y > above + 1 && above >= 1 && !keeps_empty;
            if (follows_gap && above >= 2 && y + 2 < grid->height &&
                symbol_grid_is_outer_wall(grid, above) && symbol_grid_is_outer_wall(grid, y) &&
                symbol_grid_is_outer_wall(grid, 0)) {
                grid->second_maze_line = row->line->number;
                break;
            }
            grid->has_two_halves |=
                follows_gap && y - above - 1 == blanks && above + 1 == grid->height - y;
            above = y;
        } else if (!keeps_empty && (row->full_length < grid->width || has_visible_floor)) {
            free(row->symbols);
            row->symbols = NULL;
        }
    }
    keep_rows(grid, (struct cell_interval){0, above});
}

static bool is_digit(uint8_t symbol)
{
    return symbol >= '0' && symbol <= '9';
}

/* The number that stands apart before a drawn row, or -1. `end` is set to the column after it. */
static int drawn_number(const struct symbol_row *row, int *end)
{
    int number = 0;
    const int indent = symbol_row_indent(row);
    for (*end = indent; *end < min_int(row->length, indent + 5) && is_digit(row->symbols[*end]);
         ++*end)
        number = 10 * number + row->symbols[*end] - '0';
    return *end > indent && *end < row->length && row->symbols[*end] == ' ' ? number : -1;
}

/* Erases row numbers, if they count up from 0 or 1. A lattice has one on only every other row. */
static void erase_drawn_numbers(struct symbol_grid *grid)
{
    int count = 0;
    int first = 0;
    int end = 0;
    for (int y = 0; y < grid->height; y++) {
        const int number = drawn_number(&grid->rows[y], &end);
        first = count == 0 ? number : first;
        if (number >= 0 && number != first + count++)
            return;
    }
    if (count < 2 || count < grid->height / 2 || first > 1)
        return;
    for (int y = 0; y < grid->height; y++)
        if (drawn_number(&grid->rows[y], &end) >= 0)
            memset(grid->rows[y].symbols, ' ', (size_t)end);
    recount(grid);
}

void normalise_rows(struct symbol_grid *grid, struct cell_interval drawing)
{
    keep_rows(grid, drawing);
    erase_drawn_numbers(grid);
    drop_spacing(grid);
}

/* Keeps every `step`th column, from `first`. */
static void keep_columns(struct symbol_grid *grid, int first, int step)
{
    if (first == 0 && step == 1)
        return;
    for (int y = 0; y < grid->height; y++) {
        struct symbol_row *row = &grid->rows[y];
        int count = 0;
        for (int x = first; x < row->length; x += step)
            row->symbols[count++] = row->symbols[x];
        row->length = count;
        row->full_length = (max_int(row->full_length - first, 0) + step - 1) / step;
    }
    recount(grid);
}

static int common_indent(const struct symbol_grid *grid)
{
    int indent = grid->width;
    for (int y = 0; y < grid->height; y++)
        if (grid->rows[y].length > 0)
            indent = min_int(indent, symbol_row_indent(&grid->rows[y]));
    return indent;
}

static bool has_row_numbers(const struct symbol_grid *grid)
{
    const int first = grid->rows[0].first_number;
    for (int y = 0; y < grid->height; y++)
        if (grid->rows[y].first_number != first + y)
            return false;
    return grid->height >= 3 && grid->width >= 2 && (first == 0 || first == 1);
}

/*
 * Whether every other column is blank, as in "# # #". Those spaces would otherwise be read as gaps.
 */
static bool is_spaced_out(const struct symbol_grid *grid)
{
    for (int y = 0; y < grid->height; y++)
        for (int x = 1; x < grid->rows[y].length; x += 2)
            if (symbol_grid_at(grid, x, y) != ' ')
                return false;
    const size_t floor = grid->counts['.'] + grid->counts['0'];
    return floor > 0 || (grid->height >= 3 && 3 * symbol_grid_count_solid(grid, 0) > grid->width);
}

/* The upper or lower half of a row of half blocks. Marks go in the half that holds the cells. */
static struct symbol_row half_row(const struct symbol_row *row, bool is_lower, bool holds_marks)
{
    struct symbol_row half = *row;
    half.symbols = memory_new((size_t)row->length + 1, 1);
    half.full_length = row->length;
    for (int x = 0; x < row->length; x++) {
        const uint8_t symbol = row->symbols[x];
        if (symbol == SYMBOL_UPPER_HALF || symbol == SYMBOL_LOWER_HALF)
            half.symbols[x] = (symbol == SYMBOL_LOWER_HALF) == is_lower ? SYMBOL_BLOCK : ' ';
        else
            half.symbols[x] = symbol == SYMBOL_BLOCK || holds_marks ? symbol : ' ';
    }
    if (!holds_marks)
        half.labels[0] = half.labels[1] = 0;
    return half;
}

static void split_half_blocks(struct symbol_grid *grid)
{
    if (grid->counts[SYMBOL_UPPER_HALF] + grid->counts[SYMBOL_LOWER_HALF] == 0)
        return;
    const bool cells_are_lower = symbol_row_count(grid->rows, SYMBOL_UPPER_HALF) >=
                                 symbol_row_count(grid->rows, SYMBOL_LOWER_HALF);
    grid->capacity = 2 * (size_t)grid->height;
    struct symbol_row *halves = memory_new(grid->capacity, sizeof *halves);
    for (int y = 0; y < grid->height; y++) {
        halves[2 * y] = half_row(&grid->rows[y], false, !cells_are_lower);
        halves[2 * y + 1] = half_row(&grid->rows[y], true, cells_are_lower);
        free(grid->rows[y].symbols);
    }
    free(grid->rows);
    grid->rows = halves;
    grid->height *= 2;
    recount(grid);
    const int last = grid->height - 1;
    keep_rows(grid,
              (struct cell_interval){halves[0].length == 0, last - (halves[last].length == 0)});
}

/* A label beside an opening in the outer wall becomes a mark in it. */
static void place_labels(struct symbol_grid *grid)
{
    for (int i = 0; i < 2 * grid->height; i++) {
        struct symbol_row *row = &grid->rows[i / 2];
        const uint8_t label = row->labels[i % 2];
        const int x = i % 2 == 0 ? 0 : grid->width - 1;
        if (!label || grid->counts[label] > 0 ||
            !symbol_is_usual_floor(symbol_grid_at(grid, x, i / 2)))
            continue;
        row->symbols = memory_resize(row->symbols, (size_t)grid->width, 1);
        memset(row->symbols + row->length, ' ', (size_t)(grid->width - row->length));
        row->symbols[x] = label;
        row->length = row->full_length = grid->width;
        recount(grid);
    }
}

/* Whether the grid is an open field whose blank edges are floor and not indentation: its lines are
 * padded to one length, and it has no outer wall. */
static bool is_padded_field(const struct symbol_grid *grid, int indent)
{
    const int length = grid->rows[0].full_length;
    int at_sides = 0;
    for (int y = 0; y < grid->height; y++) {
        if (grid->rows[y].full_length != length)
            return false;
        at_sides +=
            grid->solid.has[symbol_grid_at(grid, grid->rows[y].is_separated ? 0 : indent, y)] +
            grid->solid.has[symbol_grid_at(grid, grid->width - 1, y)];
    }
    const int at_ends =
        symbol_grid_count_solid(grid, 0) + symbol_grid_count_solid(grid, grid->height - 1);
    return (length > grid->width || grid->rows[0].is_separated) &&
           5 * (at_sides + at_ends) < 4 * (grid->height + grid->width - indent) &&
           !symbol_grid_has_visible_floor(grid);
}

void normalise_columns(struct symbol_grid *grid)
{
    const int indent = common_indent(grid);
    if (is_padded_field(grid, indent)) {
        grid->width = grid->rows[0].full_length;
        return;
    }
    keep_columns(grid, indent + (has_row_numbers(grid) && indent + 1 < grid->width), 1);
    keep_columns(grid, 0, is_spaced_out(grid) ? 2 : 1);
    split_half_blocks(grid);
    place_labels(grid);
}

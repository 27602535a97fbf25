#include "formats/maze_text/tidy.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

static void take_stock(struct sheet *sheet)
{
    memset(sheet->counts, 0, sizeof sheet->counts);
    sheet->width = 0;
    for (int y = 0; y < sheet->height; y++) {
        struct symbol_row *row = &sheet->rows[y];
        while (row->length > 0 && row->symbols[row->length - 1] == ' ')
            row->length--;
        sheet->width = max_int(sheet->width, row->length);
        for (int x = 0; x < row->length; x++)
            sheet->counts[row->symbols[x]]++;
    }
}

/* Drops the rows outside `kept`, and those whose symbols have been taken away, which were blank. */
static void keep_rows(struct sheet *sheet, struct interval kept)
{
    int count = 0;
    sheet->width = 0;
    for (int y = 0; y < sheet->height; y++) {
        const struct symbol_row row = sheet->rows[y];
        if (y >= kept.first && y <= kept.last && row.symbols) {
            sheet->rows[count++] = row;
            sheet->width = max_int(sheet->width, row.length);
            continue;
        }
        for (int x = 0; x < row.length && row.symbols; x++)
            sheet->counts[row.symbols[x]]--;
        free(row.symbols);
    }
    sheet->height = count;
}

/* Whether there is no mark and no gap, so that a blank row must be the way through. */
static bool is_sealed(const struct sheet *sheet)
{
    for (int y = 0; y < sheet->height; y++) {
        const struct symbol_row *row = &sheet->rows[y];
        const bool is_end = y == 0 || y == sheet->height - 1;
        if (row->length > 0 &&
            (row->length != sheet->width ||
             symbol_row_indent(row) != symbol_row_indent(sheet->rows) ||
             (is_end && sheet_count_solid(sheet, y) != row->length - symbol_row_indent(row))))
            return false;
    }
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (sheet->counts[symbol] > 0 && symbol_usual_mark((uint8_t)symbol))
            return false;
    return true;
}

/* Whether a blank row may be a row of free cells. Otherwise it is only spacing. */
static bool may_have_empty_rows(const struct sheet *sheet)
{
    int drawn = 0;
    int touching = 0;
    int walled = 0;
    for (int y = 0; y < sheet->height; y++) {
        const struct symbol_row *row = &sheet->rows[y];
        drawn += row->length > 0;
        touching += y > 0 && row->length > 0 && row[-1].length > 0;
        walled += row->length == sheet->width && sheet_count_solid(sheet, y) >= 2 &&
                  symbol_row_indent(row) <= symbol_row_indent(sheet->rows);
    }
    if (sheet_has_visible_floor(sheet) || (touching == 0 && drawn > 2))
        return false;
    return 2 * walled <= drawn || (drawn + 1 == sheet->height && is_sealed(sheet));
}

static void drop_spacing(struct sheet *sheet)
{
    int blanks = 0;
    for (int y = 0; y < sheet->height; y++)
        blanks += sheet->rows[y].length == 0;
    if (blanks == 0)
        return;
    const bool keeps_empty = may_have_empty_rows(sheet);
    const bool has_visible_floor = sheet_has_visible_floor(sheet);
    int above = 0;
    for (int y = 1; y < sheet->height; y++) {
        struct symbol_row *row = &sheet->rows[y];
        if (row->length > 0) {
            const bool follows_gap = y > above + 1 && above >= 1 && !keeps_empty;
            if (follows_gap && above >= 2 && y + 2 < sheet->height &&
                sheet_is_outer_wall(sheet, above) && sheet_is_outer_wall(sheet, y) &&
                sheet_is_outer_wall(sheet, 0)) {
                sheet->second_maze_line = row->line->number;
                break;
            }
            sheet->has_two_halves |=
                follows_gap && y - above - 1 == blanks && above + 1 == sheet->height - y;
            above = y;
        } else if (!keeps_empty && (row->full_length < sheet->width || has_visible_floor)) {
            free(row->symbols);
            row->symbols = NULL;
        }
    }
    keep_rows(sheet, (struct interval){0, above});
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

/* A lattice has a number on every other row. */
static void erase_drawn_numbers(struct sheet *sheet)
{
    int count = 0;
    int first = 0;
    int end = 0;
    for (int y = 0; y < sheet->height; y++) {
        const int number = drawn_number(&sheet->rows[y], &end);
        first = count == 0 ? number : first;
        if (number >= 0 && number != first + count++)
            return;
    }
    if (count < 2 || count < sheet->height / 2 || first > 1)
        return;
    for (int y = 0; y < sheet->height; y++)
        if (drawn_number(&sheet->rows[y], &end) >= 0)
            memset(sheet->rows[y].symbols, ' ', (size_t)end);
    take_stock(sheet);
}

void tidy_rows(struct sheet *sheet, struct interval drawing)
{
    keep_rows(sheet, drawing);
    erase_drawn_numbers(sheet);
    drop_spacing(sheet);
}

/* Keeps every `step`th column, from `first`. */
static void keep_columns(struct sheet *sheet, int first, int step)
{
    if (first == 0 && step == 1)
        return;
    for (int y = 0; y < sheet->height; y++) {
        struct symbol_row *row = &sheet->rows[y];
        int count = 0;
        for (int x = first; x < row->length; x += step)
            row->symbols[count++] = row->symbols[x];
        row->length = count;
        row->full_length = (max_int(row->full_length - first, 0) + step - 1) / step;
    }
    take_stock(sheet);
}

static int common_indent(const struct sheet *sheet)
{
    int indent = sheet->width;
    for (int y = 0; y < sheet->height; y++)
        if (sheet->rows[y].length > 0)
            indent = min_int(indent, symbol_row_indent(&sheet->rows[y]));
    return indent;
}

static bool has_row_numbers(const struct sheet *sheet)
{
    const int first = sheet->rows[0].first_number;
    for (int y = 0; y < sheet->height; y++)
        if (sheet->rows[y].first_number != first + y)
            return false;
    return sheet->height >= 3 && sheet->width >= 2 && (first == 0 || first == 1);
}

/* As in "# # #", where the spaces between would otherwise be so many gaps. */
static bool is_spaced_out(const struct sheet *sheet)
{
    for (int y = 0; y < sheet->height; y++)
        for (int x = 1; x < sheet->rows[y].length; x += 2)
            if (sheet_at(sheet, x, y) != ' ')
                return false;
    const size_t floor = sheet->counts['.'] + sheet->counts['0'];
    return floor > 0 || (sheet->height >= 3 && 3 * sheet_count_solid(sheet, 0) > sheet->width);
}

/* A mark goes in the half where the cells are, which is the one that the top wall is not in. */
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

static void split_half_blocks(struct sheet *sheet)
{
    if (sheet->counts[SYMBOL_UPPER_HALF] + sheet->counts[SYMBOL_LOWER_HALF] == 0)
        return;
    const bool cells_are_lower = symbol_row_count(sheet->rows, SYMBOL_UPPER_HALF) >=
                                 symbol_row_count(sheet->rows, SYMBOL_LOWER_HALF);
    sheet->capacity = 2 * (size_t)sheet->height;
    struct symbol_row *halves = memory_new(sheet->capacity, sizeof *halves);
    for (int y = 0; y < sheet->height; y++) {
        halves[2 * y] = half_row(&sheet->rows[y], false, !cells_are_lower);
        halves[2 * y + 1] = half_row(&sheet->rows[y], true, cells_are_lower);
        free(sheet->rows[y].symbols);
    }
    free(sheet->rows);
    sheet->rows = halves;
    sheet->height *= 2;
    take_stock(sheet);
    const int last = sheet->height - 1;
    keep_rows(sheet, (struct interval){halves[0].length == 0, last - (halves[last].length == 0)});
}

/* A label beside an opening in the outer wall becomes a mark in it. */
static void place_labels(struct sheet *sheet)
{
    for (int i = 0; i < 2 * sheet->height; i++) {
        struct symbol_row *row = &sheet->rows[i / 2];
        const uint8_t label = row->labels[i % 2];
        const int x = i % 2 == 0 ? 0 : sheet->width - 1;
        if (!label || sheet->counts[label] > 0 || !symbol_is_usual_floor(sheet_at(sheet, x, i / 2)))
            continue;
        row->symbols = memory_resize(row->symbols, (size_t)sheet->width, 1);
        memset(row->symbols + row->length, ' ', (size_t)(sheet->width - row->length));
        row->symbols[x] = label;
        row->length = row->full_length = sheet->width;
        take_stock(sheet);
    }
}

/* Lines that are padded to one length, round walls that enclose nothing, show a field whose blank
 * edges are floor. */
static bool is_padded_field(const struct sheet *sheet, int indent)
{
    const int length = sheet->rows[0].full_length;
    int at_sides = 0;
    for (int y = 0; y < sheet->height; y++) {
        if (sheet->rows[y].full_length != length)
            return false;
        at_sides += sheet->solid.has[sheet_at(sheet, sheet->rows[y].is_separated ? 0 : indent, y)] +
                    sheet->solid.has[sheet_at(sheet, sheet->width - 1, y)];
    }
    const int at_ends = sheet_count_solid(sheet, 0) + sheet_count_solid(sheet, sheet->height - 1);
    return (length > sheet->width || sheet->rows[0].is_separated) &&
           5 * (at_sides + at_ends) < 4 * (sheet->height + sheet->width - indent) &&
           !sheet_has_visible_floor(sheet);
}

void tidy_columns(struct sheet *sheet)
{
    const int indent = common_indent(sheet);
    if (is_padded_field(sheet, indent)) {
        sheet->width = sheet->rows[0].full_length;
        return;
    }
    keep_columns(sheet, indent + (has_row_numbers(sheet) && indent + 1 < sheet->width), 1);
    keep_columns(sheet, 0, is_spaced_out(sheet) ? 2 : 1);
    split_half_blocks(sheet);
    place_labels(sheet);
}

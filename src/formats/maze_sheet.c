#include "formats/maze_sheet.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze_drawing.h"
#include "formats/maze_list.h"

/* No maze within the limit needs more, even with a number in full for every cell. */
enum { LONGEST_ROW = 32 * GRID_MAX_SIDE, MOST_ROWS = 8 * GRID_MAX_SIDE };

static void take_stock(struct sheet *sheet)
{
    memset(sheet->counts, 0, sizeof sheet->counts);
    sheet->width = 0;
    for (int y = 0; y < sheet->height; y++) {
        const struct symbol_row *row = &sheet->rows[y];
        sheet->width = max_int(sheet->width, row->length);
        for (int x = 0; x < row->length && !row->has_words; x++)
            sheet->counts[row->symbols[x]]++;
    }
}

/* Drops the rows outside `kept`, and those whose symbols have been taken away. */
static void keep_rows(struct sheet *sheet, struct interval kept)
{
    int count = 0;
    for (int y = 0; y < sheet->height; y++) {
        if (y >= kept.first && y <= kept.last && sheet->rows[y].symbols) {
            sheet->rows[count] = sheet->rows[y];
            sheet->rows[count++].has_words = false;
        } else {
            free(sheet->rows[y].symbols);
        }
    }
    sheet->height = count;
    take_stock(sheet);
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
             (is_end && symbol_row_walls(row) != row->length - symbol_row_indent(row))))
            return false;
    }
    for (unsigned symbol = 0; symbol <= UINT8_MAX; symbol++)
        if (sheet->counts[symbol] > 0 && symbol_mark((uint8_t)symbol))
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
        walled += row->length == sheet->width && symbol_row_walls(row) >= 2 &&
                  symbol_row_indent(row) <= symbol_row_indent(sheet->rows);
    }
    if (sheet_has_visible_floor(sheet) || (touching == 0 && drawn > 2))
        return false;
    return 2 * walled <= drawn || (drawn + 1 == sheet->height && is_sealed(sheet));
}

static bool drop_spacing(struct sheet *sheet, struct error *err)
{
    const bool keeps_empty = may_have_empty_rows(sheet);
    const bool has_visible_floor = sheet_has_visible_floor(sheet);
    int above = 0;
    for (int y = 1; y < sheet->height; y++) {
        struct symbol_row *row = &sheet->rows[y];
        if (row->length > 0) {
            if (y > above + 1 && above >= 2 && y + 2 < sheet->height && !keeps_empty &&
                symbol_row_is_outer_wall(&sheet->rows[above]) && symbol_row_is_outer_wall(row))
                return line_error(row->line, err, "a second maze starts here; keep one to a file");
            above = y;
        } else if (!keeps_empty && (row->full_length < sheet->width || has_visible_floor)) {
            free(row->symbols);
            row->symbols = NULL;
        }
    }
    keep_rows(sheet, (struct interval){0, sheet->height - 1});
    return true;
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

/* The number that stands apart before a drawn row, or -1. `end` is set to the column after it. */
static int drawn_number(const struct symbol_row *row, int *end)
{
    int number = 0;
    const int indent = symbol_row_indent(row);
    for (*end = indent; *end < min_int(row->length, indent + 5) && isdigit(row->symbols[*end]);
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

/* As in "# # #", where the spaces between would otherwise be so many gaps. */
static bool is_spaced_out(const struct sheet *sheet)
{
    for (int y = 0; y < sheet->height; y++)
        for (int x = 1; x < sheet->rows[y].length; x += 2)
            if (sheet_at(sheet, x, y) != ' ')
                return false;
    const size_t floor = sheet->counts['.'] + sheet->counts['0'];
    return floor > 0 || (sheet->height >= 3 && 3 * symbol_row_walls(sheet->rows) > sheet->width);
}

/* `content` is the `source` line itself, or a row of a list that starts there. */
static bool add_row(struct sheet *sheet, const struct line *content, const struct line *source,
                    const struct symbol_rules *rules, struct error *err)
{
    if (content->length > LONGEST_ROW || sheet->height == MOST_ROWS)
        return line_error(source, err, "too %s; the limit is %d cells a side",
                          sheet->height == MOST_ROWS ? "many rows" : "long a row", GRID_MAX_SIDE);
    sheet->rows = memory_reserve(sheet->rows, &sheet->capacity, (size_t)sheet->height + 1,
                                 sizeof *sheet->rows);
    sheet->rows[sheet->height] = symbol_row_read(content, rules);
    sheet->rows[sheet->height++].line = source;
    return true;
}

static bool add_rows(struct sheet *sheet, const struct text *text, const char *walls,
                     struct error *err)
{
    const struct symbol_rules rules = symbol_rules_for(text, walls);
    bool ok = true;
    for (size_t i = 0; ok && i < text->count; i++) {
        const struct line *line = &text->lines[i];
        struct row_list list;
        if (rules.is_literal || !row_list_open(&list, text, line)) {
            ok = add_row(sheet, line, line, &rules, err);
            continue;
        }
        for (struct line row; ok && row_list_next(&list, &row, &line);)
            ok = add_row(sheet, &row, line, &rules, err);
        i = (size_t)(list.line - text->lines);
        row_list_close(&list);
    }
    return ok;
}

bool sheet_read(struct sheet *sheet, const struct text *text, const char *walls, struct error *err)
{
    *sheet = (struct sheet){0};
    if (!add_rows(sheet, text, walls, err))
        return false;
    take_stock(sheet);
    struct interval drawing;
    if (!sheet_find_drawing(sheet, text->path, &drawing, err))
        return false;
    keep_rows(sheet, drawing);
    erase_drawn_numbers(sheet);
    if (!drop_spacing(sheet, err))
        return false;
    const int indent = common_indent(sheet);
    keep_columns(sheet, indent + (has_row_numbers(sheet) && indent + 1 < sheet->width), 1);
    keep_columns(sheet, 0, is_spaced_out(sheet) ? 2 : 1);
    return true;
}

void sheet_free(struct sheet *sheet)
{
    for (int y = 0; y < sheet->height; y++)
        free(sheet->rows[y].symbols);
    free(sheet->rows);
    *sheet = (struct sheet){0};
}

int sheet_count_in_row(const struct sheet *sheet, int y, uint8_t symbol)
{
    int count = 0;
    for (int x = 0; x < sheet->rows[y].length; x++)
        count += sheet->rows[y].symbols[x] == symbol;
    return count;
}

bool sheet_has_strokes(const struct sheet *sheet)
{
    for (unsigned symbol = 0; symbol <= UINT8_MAX; symbol++)
        if (sheet->counts[symbol] > 0 && symbol_arms((uint8_t)symbol))
            return true;
    return false;
}

bool sheet_has_visible_floor(const struct sheet *sheet)
{
    if (sheet->counts['0'] > 0 && sheet->counts['1'] > 0)
        return true;
    size_t spaces = sheet->counts[' '];
    for (int y = 0; y < sheet->height; y++)
        spaces -= (size_t)symbol_row_indent(&sheet->rows[y]);
    return sheet->counts['.'] + sheet->counts['0'] > 4 * spaces;
}

bool sheet_refuse_symbol(const struct sheet *sheet, int x, int y, const char *advice,
                         struct error *err)
{
    const struct symbol_row *row = &sheet->rows[y];
    const uint8_t symbol = sheet_at(sheet, x, y);
    const char itself[] = {(char)symbol, '\0'};
    const char *shown = symbol == SYMBOL_STRAY ? row->stray : symbol < SYMBOL_BOX ? itself : "█";
    return line_error(row->line, err, "\"%s\" in column %d %s", shown, x + 1, advice);
}

#include "formats/maze_drawing.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

enum row_kind { ROW_BLANK, ROW_MARKS, ROW_DRAWING, ROW_PROSE };

static bool is_digit(uint8_t symbol)
{
    return symbol == '0' || symbol == '1';
}

static bool is_in_digits(const struct sheet *sheet)
{
    size_t others = 0;
    for (unsigned symbol = 0; symbol <= UINT8_MAX; symbol++)
        if (symbol_is_wall((uint8_t)symbol) && symbol != '1')
            others += sheet->counts[symbol];
    return sheet->counts['0'] + sheet->counts['1'] > others;
}

/* A drawing may have a few strays, so that a slip is reported and not taken for a title. */
static enum row_kind classify(const struct symbol_row *row, bool in_digits)
{
    int cells = 0;
    int strays = 0;
    for (int x = 0; x < row->length; x++) {
        const uint8_t symbol = row->symbols[x];
        if (symbol == ' ' || (!symbol_is_wall(symbol) && symbol_mark(symbol)))
            continue;
        const bool is_cell =
            symbol_is_wall(symbol) || symbol_is_floor(symbol) || symbol == 'o' || symbol == '_';
        if (is_cell && (in_digits || !is_digit(symbol)))
            cells++;
        else
            strays++;
    }
    if (row->has_words || cells < 2 * strays)
        return ROW_PROSE;
    return cells > 0 ? ROW_DRAWING : row->length > 0 ? ROW_MARKS : ROW_BLANK;
}

static bool has_walls_at_ends(const struct symbol_row *row)
{
    return row->length > 0 && symbol_is_wall(row->symbols[symbol_row_indent(row)]) &&
           symbol_is_wall(row->symbols[row->length - 1]);
}

/* What fits in with the drawing is part of it, however badly it is spelt. */
static void claim_misspelt_rows(const struct sheet *sheet, enum row_kind *kinds)
{
    for (int y = 0; y < sheet->height; y++) {
        const struct symbol_row *row = &sheet->rows[y];
        const bool follows = y > 0 && kinds[y - 1] == ROW_DRAWING;
        const bool leads = y + 1 < sheet->height && kinds[y + 1] == ROW_DRAWING;
        const struct symbol_row *neighbour = follows ? row - 1 : leads ? row + 1 : NULL;
        if (kinds[y] != ROW_PROSE || !neighbour || row->length != neighbour->length)
            continue;
        const bool has_one_bad_field =
            symbol_row_walls(row) > 0 && row->length > 2 &&
            sheet_count_in_row(sheet, y, SYMBOL_STRAY) == 1 &&
            symbol_row_walls(row) + sheet_count_in_row(sheet, y, '0') >= row->length - 2;
        if ((follows && leads) || has_one_bad_field ||
            (has_walls_at_ends(row) && has_walls_at_ends(neighbour) &&
             !symbol_row_is_outer_wall(neighbour)))
            kinds[y] = ROW_DRAWING;
    }
}

/* Words between two rules, set apart from what follows, are a title in a box. */
static void disown_boxed_titles(const struct sheet *sheet, enum row_kind *kinds)
{
    for (int y = 1; y + 3 < sheet->height; y++)
        if (sheet->rows[y].has_words && (y == 1 || kinds[y - 2] == ROW_BLANK) &&
            kinds[y - 1] == ROW_DRAWING && kinds[y + 1] == ROW_DRAWING && kinds[y + 2] == ROW_BLANK)
            kinds[y - 1] = kinds[y] = kinds[y + 1] = ROW_PROSE;
}

/* Marks with nothing else in the text are a field without walls. */
static void claim_bare_marks(const struct sheet *sheet, enum row_kind *kinds)
{
    for (int y = 0; y < sheet->height; y++)
        if (kinds[y] == ROW_DRAWING || kinds[y] == ROW_PROSE ||
            strpbrk(sheet->rows[y].line->text, "[]{}()"))
            return;
    for (int y = 0; y < sheet->height; y++)
        kinds[y] = kinds[y] == ROW_MARKS ? ROW_DRAWING : ROW_BLANK;
}

/* The drawing that starts at or after row `from`, as far as the next prose. */
static struct interval next_block(const struct sheet *sheet, const enum row_kind *kinds, int from)
{
    while (from < sheet->height && kinds[from] != ROW_DRAWING)
        from++;
    struct interval block = {from, from - 1};
    for (int y = from; y < sheet->height && kinds[y] != ROW_PROSE; y++)
        if (kinds[y] == ROW_DRAWING)
            block.last = y;
    return block;
}

static bool find_block(const struct sheet *sheet, const enum row_kind *kinds, const char *path,
                       struct interval *best, struct error *err)
{
    *best = next_block(sheet, kinds, 0);
    if (best->first > best->last)
        return error_set(err,
                         "%s: no maze was found; walls are #, X, *, 1, blocks or lines, or else "
                         "name them with --walls",
                         path);
    for (struct interval block = next_block(sheet, kinds, best->last + 1);
         block.first <= block.last; block = next_block(sheet, kinds, block.last + 1)) {
        const bool are_alike = sheet->rows[best->last].length == sheet->rows[block.first].length;
        if (are_alike || (block.last > block.first && best->last > best->first)) {
            int y = best->last + 1;
            while (kinds[y] != ROW_PROSE)
                y++;
            return line_error(sheet->rows[y].line, err,
                              "this text has rows of maze both above and below it; keep one maze, "
                              "in one piece, or name its walls with --walls");
        }
        if (block.last - block.first >= best->last - best->first)
            *best = block;
    }
    return true;
}

/* A line such as "10 10", "11x11" or "101" gives the size, though it looks like cells. */
static bool gives_size(const struct line *line, int width, int height)
{
    char *rest = NULL;
    const long first = strtol(line->text, &rest, 10);
    const long second = strtol(rest + strspn(rest, " xX*"), &rest, 10);
    if (first < 10 || rest[strspn(rest, " \t")] != '\0')
        return false;
    return second >= 10 ? first <= GRID_MAX_SIDE && second <= GRID_MAX_SIDE
                        : first == width || first == height || first == height - 1;
}

/* Whether the row at an end of the block only gives its size, underlines a title or rules off a
 * caption. */
static bool is_rule(const struct sheet *sheet, struct interval block, int y, int inward)
{
    const struct symbol_row *row = &sheet->rows[y];
    const int indent = symbol_row_indent(row);
    const uint8_t symbol = row->symbols[indent];
    int width = 0;
    for (int other = block.first + 1; other < block.last; other++)
        width = max_int(width, sheet->rows[other].length);
    if (inward > 0 && row->length != width && sheet_has_visible_floor(sheet) &&
        gives_size(row->line, width, block.last - y))
        return true;
    if (width == 0 || !symbol_is_wall(symbol) ||
        sheet_count_in_row(sheet, y, symbol) != row->length - indent)
        return false;
    /* A wall of dashes would have upright walls beside it. */
    if (symbol == '-' && sheet_count_in_row(sheet, y + inward, '|') == 0 &&
        (row->length != width ||
         (y > 0 && row[-1].line->length == row->line->length && inward > 0)))
        return true;
    return abs(row->length - width) > 1 &&
           (row->length - indent == 1 || sheet_count_in_row(sheet, y + inward, symbol) == 0);
}

/* Whether a row of marks has its last one just outside an opening in the next row. */
static bool marks_an_opening(const struct sheet *sheet, int y, int inward)
{
    const int x = sheet->rows[y].length - 1;
    return x < sheet->rows[y + inward].length && symbol_is_floor(sheet_at(sheet, x, y + inward)) &&
           x >= symbol_row_indent(&sheet->rows[y + inward]);
}

static struct interval settle_ends(const struct sheet *sheet, const enum row_kind *kinds,
                                   struct interval block)
{
    while (block.first < block.last &&
           (kinds[block.first] != ROW_DRAWING || is_rule(sheet, block, block.first, 1)))
        block.first++;
    while (block.first < block.last &&
           (kinds[block.last] != ROW_DRAWING || is_rule(sheet, block, block.last, -1)))
        block.last--;

    /* Without an outer wall, a first or last row may hold nothing but a mark. */
    const bool is_open =
        !has_walls_at_ends(&sheet->rows[block.first]) ||
        symbol_row_indent(&sheet->rows[block.first]) != symbol_row_indent(&sheet->rows[block.last]);
    if (block.first > 0 && kinds[block.first - 1] == ROW_MARKS &&
        (is_open || marks_an_opening(sheet, block.first - 1, 1)))
        block.first--;
    if (block.last + 1 < sheet->height && kinds[block.last + 1] == ROW_MARKS &&
        (is_open || marks_an_opening(sheet, block.last + 1, -1)))
        block.last++;
    return block;
}

bool sheet_find_drawing(const struct sheet *sheet, const char *path, struct interval *rows,
                        struct error *err)
{
    enum row_kind *kinds = memory_new((size_t)sheet->height, sizeof *kinds);
    const bool in_digits = is_in_digits(sheet);
    for (int y = 0; y < sheet->height; y++)
        kinds[y] = classify(&sheet->rows[y], in_digits);
    claim_misspelt_rows(sheet, kinds);
    disown_boxed_titles(sheet, kinds);
    claim_bare_marks(sheet, kinds);
    const bool ok = find_block(sheet, kinds, path, rows, err);
    if (ok)
        *rows = settle_ends(sheet, kinds, *rows);
    free(kinds);
    return ok;
}

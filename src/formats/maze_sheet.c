#include "formats/maze_sheet.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze_list.h"
#include "sim/maze/maze.h"

/* No maze within the limit needs more, even with a number in full for every cell. */
enum { LONGEST_ROW = 32 * GRID_MAX_SIDE, MOST_ROWS = 8 * GRID_MAX_SIDE };

enum row_kind { ROW_BLANK, ROW_MARKS, ROW_DRAWING, ROW_PROSE };

static bool is_digit(uint8_t symbol)
{
    return symbol == '0' || symbol == '1';
}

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

static int indent_of(const struct symbol_row *row)
{
    int x = 0;
    while (x < row->length && row->symbols[x] == ' ')
        x++;
    return x;
}

static bool has_walls_at_ends(const struct symbol_row *row)
{
    return row->length > 0 && symbol_is_wall(row->symbols[indent_of(row)]) &&
           symbol_is_wall(row->symbols[row->length - 1]);
}

static int count_walls(const struct symbol_row *row)
{
    int count = 0;
    for (int x = 0; x < row->length; x++)
        count += symbol_is_wall(row->symbols[x]) || row->symbols[x] == 'o';
    return count;
}

static bool is_outer_wall(const struct symbol_row *row)
{
    return row->length - indent_of(row) >= 5 &&
           5 * count_walls(row) >= 4 * (row->length - indent_of(row));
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
            count_walls(row) > 0 && row->length > 2 &&
            sheet_count_in_row(sheet, y, SYMBOL_STRAY) == 1 &&
            count_walls(row) + sheet_count_in_row(sheet, y, '0') >= row->length - 2;
        if ((follows && leads) || has_one_bad_field ||
            (has_walls_at_ends(row) && has_walls_at_ends(neighbour) && !is_outer_wall(neighbour)))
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
        if (kinds[y] == ROW_DRAWING || kinds[y] == ROW_PROSE)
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
    const int indent = indent_of(row);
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
           x >= indent_of(&sheet->rows[y + inward]);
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
        indent_of(&sheet->rows[block.first]) != indent_of(&sheet->rows[block.last]);
    if (block.first > 0 && kinds[block.first - 1] == ROW_MARKS &&
        (is_open || marks_an_opening(sheet, block.first - 1, 1)))
        block.first--;
    if (block.last + 1 < sheet->height && kinds[block.last + 1] == ROW_MARKS &&
        (is_open || marks_an_opening(sheet, block.last + 1, -1)))
        block.last++;
    return block;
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

static bool keep_drawing(struct sheet *sheet, const char *path, struct error *err)
{
    enum row_kind *kinds = memory_new((size_t)sheet->height, sizeof *kinds);
    const bool in_digits = is_in_digits(sheet);
    for (int y = 0; y < sheet->height; y++)
        kinds[y] = classify(&sheet->rows[y], in_digits);
    claim_misspelt_rows(sheet, kinds);
    disown_boxed_titles(sheet, kinds);
    claim_bare_marks(sheet, kinds);
    struct interval block;
    const bool ok = find_block(sheet, kinds, path, &block, err);
    if (ok)
        keep_rows(sheet, settle_ends(sheet, kinds, block));
    free(kinds);
    return ok;
}

/* Whether there is no mark and no gap, so that a blank row must be the way through. */
static bool is_sealed(const struct sheet *sheet)
{
    for (int y = 0; y < sheet->height; y++) {
        const struct symbol_row *row = &sheet->rows[y];
        const bool is_end = y == 0 || y == sheet->height - 1;
        if (row->length > 0 &&
            (row->length != sheet->width || indent_of(row) != indent_of(sheet->rows) ||
             (is_end && count_walls(row) != row->length - indent_of(row))))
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
        walled += row->length == sheet->width && count_walls(row) >= 2 &&
                  indent_of(row) <= indent_of(sheet->rows);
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
                is_outer_wall(&sheet->rows[above]) && is_outer_wall(row))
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
            indent = min_int(indent, indent_of(&sheet->rows[y]));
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
    const int indent = indent_of(row);
    for (*end = indent; *end < min_int(row->length, indent + 5) && isdigit(row->symbols[*end]); ++*end)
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
    return floor > 0 || (sheet->height >= 3 && 3 * count_walls(sheet->rows) > sheet->width);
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
    if (!keep_drawing(sheet, text->path, err))
        return false;
    erase_drawn_numbers(sheet);
    if (!drop_spacing(sheet, err))
        return false;
    const int indent = common_indent(sheet);
    keep_columns(sheet, indent + (has_row_numbers(sheet) && indent + 1 < sheet->width), 1);
    keep_columns(sheet, 0, is_spaced_out(sheet) ? 2 : 1);
    return true;
}

void sheet_release(struct sheet *sheet)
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
        spaces -= (size_t)indent_of(&sheet->rows[y]);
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

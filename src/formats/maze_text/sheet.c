#include "formats/maze_text/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze_text/drawing.h"
#include "formats/maze_text/list.h"
#include "formats/maze_text/tidy.h"

/* No maze within the limit needs more, even with a number in full for every cell. */
enum { LONGEST_ROW = 32 * GRID_MAX_SIDE, MOST_ROWS = 8 * GRID_MAX_SIDE };

void sheet_start(struct sheet *sheet)
{
    *sheet = (struct sheet){0};
    symbol_table_init(&sheet->table);
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        sheet->solid.has[symbol] = symbol_is_usual_wall((uint8_t)symbol);
    sheet->solid.has[SYMBOL_UPPER_HALF] = sheet->solid.has[SYMBOL_LOWER_HALF] = true;
}

bool sheet_check_row_size(const struct line *line, size_t bytes, struct error *err)
{
    return bytes <= LONGEST_ROW ||
           line_error(line, err, "too long a row; the limit is %d cells a side", GRID_MAX_SIDE);
}

bool sheet_add_row(struct sheet *sheet, struct symbol_row row, struct error *err)
{
    sheet->rows = memory_reserve(sheet->rows, &sheet->capacity, (size_t)sheet->height + 1,
                                 sizeof *sheet->rows);
    sheet->rows[sheet->height++] = row;
    sheet->width = max_int(sheet->width, row.length);
    for (int x = 0; x < row.length; x++)
        sheet->counts[row.symbols[x]]++;
    return sheet->height <= MOST_ROWS ||
           line_error(row.line, err, "too many rows; the limit is %d cells a side", GRID_MAX_SIDE);
}

bool sheet_finish(struct sheet *sheet, struct error *err)
{
    if (sheet->width == 0)
        return line_error(sheet->rows[0].line, err, "the rows of the maze are empty");
    tidy_columns(sheet);
    return true;
}

/* `content` is the `source` line itself, or a row of a list that starts there. */
static bool add_line(struct sheet *sheet, struct row_cutter *cutter, const struct line *content,
                     const struct line *source, struct error *err)
{
    if (!sheet_check_row_size(source, content->length, err))
        return false;
    struct symbol_row row = row_cut(cutter, content, content != source);
    row.line = source;
    return sheet_add_row(sheet, row, err);
}

static bool add_lines(struct sheet *sheet, const struct text *text, const char *walls,
                      struct error *err)
{
    struct row_cutter cutter = row_cutter_for(text, walls, &sheet->table);
    bool ok = true;
    for (size_t i = 0; ok && i < text->count; i++) {
        const struct line *line = &text->lines[i];
        struct row_list list;
        if (cutter.is_literal || !row_list_open(&list, text, line)) {
            ok = add_line(sheet, &cutter, line, line, err);
            continue;
        }
        for (struct line row; ok && row_list_next(&list, &row, &line);)
            ok = add_line(sheet, &cutter, &row, line, err);
        i = (size_t)(list.line - text->lines);
        row_list_close(&list);
    }
    return ok;
}

/* The rest of a row that is listed over several lines is no caption. */
static void note_extent(struct sheet *sheet, struct interval drawing, const struct text *text)
{
    const bool has_header = drawing.first > 0 && sheet->rows[drawing.first - 1].counts_up;
    sheet->first_line = sheet->rows[drawing.first - has_header].line->number;
    sheet->last_line = sheet->rows[drawing.last].line->number;
    if (sheet->rows[drawing.last].is_listed)
        sheet->last_line = drawing.last + 1 < sheet->height
                               ? sheet->rows[drawing.last + 1].line->number - 1
                               : (int)text->count;
}

bool sheet_read(struct sheet *sheet, const struct text *text, const char *walls, struct error *err)
{
    sheet_start(sheet);
    struct interval drawing;
    if (!add_lines(sheet, text, walls, err) ||
        !sheet_find_drawing(sheet, text->path, walls, &drawing, err))
        return false;
    note_extent(sheet, drawing, text);
    tidy_rows(sheet, drawing);
    if (sheet->second_maze_line > 0)
        sheet->last_line = (int)text->count;
    return sheet_finish(sheet, err);
}

void sheet_free(struct sheet *sheet)
{
    for (int y = 0; y < sheet->height; y++)
        free(sheet->rows[y].symbols);
    free(sheet->rows);
    *sheet = (struct sheet){0};
}

int sheet_count_solid(const struct sheet *sheet, int y)
{
    const struct symbol_row *row = &sheet->rows[y];
    int count = 0;
    for (int x = 0; x < row->length; x++)
        count += sheet->solid.has[row->symbols[x]] || row->symbols[x] == 'o';
    return count;
}

bool sheet_is_outer_wall(const struct sheet *sheet, int y)
{
    const int length = sheet->rows[y].length - symbol_row_indent(&sheet->rows[y]);
    return length >= 5 && 5 * sheet_count_solid(sheet, y) >= 4 * length;
}

int sheet_usual_length(const struct sheet *sheet)
{
    size_t *symbols = memory_new((size_t)sheet->width + 1, sizeof *symbols);
    int usual = 0;
    for (int y = 0; y < sheet->height; y++) {
        const int length = sheet->rows[y].length;
        /* A single long line, such as a title, does not outweigh the rows. */
        symbols[length] += symbols[length] == 0 ? 1 : (size_t)length;
        if (length > 0 && (usual == 0 || symbols[length] > symbols[usual]))
            usual = length;
    }
    free(symbols);
    return usual;
}

bool sheet_has_strokes(const struct sheet *sheet)
{
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (sheet->counts[symbol] > 0 && symbol_arms((uint8_t)symbol))
            return true;
    return false;
}

/* Spaces are then few beside the floor, which is all but the marks and the commonest symbol. */
bool sheet_has_visible_floor(const struct sheet *sheet)
{
    size_t spaces = sheet->counts[' '];
    for (int y = 0; y < sheet->height; y++)
        spaces -= (size_t)symbol_row_indent(&sheet->rows[y]);
    if (sheet->counts['0'] > spaces && sheet->counts['1'] > spaces)
        return true;
    size_t all = 0;
    size_t most = 0;
    size_t strokes = 0;
    for (int symbol = ' ' + 1; symbol < SYMBOL_COUNT; symbol++) {
        size_t count = symbol_usual_mark((uint8_t)symbol) ? 0 : sheet->counts[symbol];
        all += count;
        if (symbol_arms((uint8_t)symbol))
            count = strokes += count;
        if (count > most && symbol != '.')
            most = count;
    }
    return all - most > 4 * spaces;
}

bool sheet_refuse_symbol(const struct sheet *sheet, int x, int y, const char *advice,
                         struct error *err)
{
    return line_error(sheet->rows[y].line, err, "\"%s\" in column %d %s",
                      sheet->table.names[sheet_at(sheet, x, y)], x + 1, advice);
}

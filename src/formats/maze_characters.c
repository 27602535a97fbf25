/* Mazes with a character for each cell. */
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "formats/maze_readers.h"

/* The length that more than half the rows have, or 0. */
static int usual_length(const struct sheet *sheet)
{
    int candidate = 0;
    int lead = 0;
    for (int y = 0; y < sheet->height; y++) {
        if (lead == 0)
            candidate = sheet->rows[y].length;
        lead += sheet->rows[y].length == candidate ? 1 : -1;
    }
    int count = 0;
    for (int y = 0; y < sheet->height; y++)
        count += sheet->rows[y].length == candidate;
    return 2 * count > sheet->height ? candidate : 0;
}

/* Where spaces are free cells, an editor may have stripped them from the end of a row, and only a
 * maze with a wall all round shows what its width should be. */
static bool row_is_ragged(const struct sheet *sheet, int y, int width)
{
    const struct symbol_row *row = &sheet->rows[y];
    const int top = sheet->rows[0].length;
    const int bottom = sheet->rows[sheet->height - 1].length;
    if (row->length == width || row->length == 0 || !symbol_is_wall(row->symbols[row->length - 1]))
        return false;
    const uint8_t wall = row->symbols[row->length - 1];
    if (y == 0 || y == sheet->height - 1)
        return (y == 0 ? bottom : top) == width && row->full_length < width - 2 &&
               sheet_count_in_row(sheet, y, wall) == row->length &&
               sheet_count_in_row(sheet, sheet->height - 1 - y, ' ') <= 2;
    return row->length > width && top == width && bottom == width &&
           sheet_count_in_row(sheet, 0, ' ') <= width / 4;
}

static bool check_row_lengths(const struct sheet *sheet, struct error *err)
{
    const bool is_exact = sheet_has_visible_floor(sheet);
    const int usual = usual_length(sheet);
    const int width = usual > 0 ? usual : sheet->rows[0].length;
    for (int y = 0; y < sheet->height; y++) {
        const struct symbol_row *row = &sheet->rows[y];
        if (is_exact ? row->length != width : usual > 0 && row_is_ragged(sheet, y, width))
            return line_error(row->line, err, "this row has %d cells; %s %d", row->length,
                              usual > 0 ? "the others have" : "the first has", width);
    }
    return true;
}

static bool read_cells(struct maze_reading *reading, const struct sheet *sheet, struct error *err)
{
    /* Among digits a blank is a missing value. */
    const bool is_matrix = sheet->counts['0'] > 0 && sheet_has_visible_floor(sheet);
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            const uint8_t symbol = sheet_at(sheet, x, y);
            if (symbol_is_wall(symbol))
                continue;
            if (symbol == ' ' && is_matrix)
                return line_error(sheet->rows[y].line, err,
                                  "column %d is empty; write 0 for a free cell or 1 for a wall",
                                  x + 1);
            if (!symbol_is_floor(symbol) && !symbol_mark(symbol))
                return sheet_refuse_symbol(
                    sheet, x, y,
                    "is not a wall (# X * 1 + - |), a free cell (space . 0) or an end (S A E G F "
                    "B); name other walls with --walls",
                    err);
            if (!symbol_is_floor(symbol))
                maze_reading_add_mark(reading, (struct point){x, y}, symbol, sheet->rows[y].line);
            grid_set(&reading->maze.grid, x, y, true);
        }
    }
    return true;
}

/* A route drawn with stars, or an X that marks the spot, would block the way without a word. */
static void note_mixed_walls(struct maze_reading *reading, const struct sheet *sheet)
{
    static const char kinds[] = "#*Xx1";
    const size_t room = sizeof reading->note;
    size_t all = 0;
    for (unsigned symbol = 0; symbol <= UINT8_MAX; symbol++)
        all += symbol_is_wall((uint8_t)symbol) ? sheet->counts[symbol] : 0;
    for (const char *kind = kinds; *kind && !reading->note[0]; kind++) {
        const size_t count = sheet->counts[(uint8_t)*kind];
        if (count > 0 && 2 * count < all)
            snprintf(reading->note, room, "Each %c was taken as a wall; --walls says which are.",
                     *kind);
    }
}

/* Marks beside the outer wall must not open a way round the outside. */
static void close_margin(struct maze_reading *reading)
{
    struct cell_list leads = {0};
    for (size_t i = 0; i < reading->mark_count; i++)
        cell_list_add(&leads, reading->marks[i].cell);
    outline_close_margin(&reading->maze, &leads);
    cell_list_free(&leads);
}

bool maze_read_characters(struct maze_reading *reading, const struct sheet *sheet,
                          struct error *err)
{
    if (!maze_check_size(sheet->rows[0].line, sheet->width, sheet->height, err) ||
        !check_row_lengths(sheet, err))
        return false;
    reading->format = MAZE_CHARACTERS;
    reading->maze = maze_of_squares(grid_new(sheet->width, sheet->height));
    if (!read_cells(reading, sheet, err))
        return false;
    note_mixed_walls(reading, sheet);
    if (!sheet_has_visible_floor(sheet))
        close_margin(reading);
    reading->gaps = outline_find_gaps(&reading->maze);
    return true;
}

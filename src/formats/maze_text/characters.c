#include "formats/maze_text/characters.h"

#include <stdio.h>
#include <string.h>

#include "base/fields.h"
#include "base/maths.h"
#include "formats/maze_text/end_marks.h"

/* The length that more than half the rows have, or 0. This is the Boyer-Moore majority vote. */
static int majority_length(const struct symbol_grid *grid)
{
    int candidate = 0;
    int lead = 0;
    for (int y = 0; y < grid->height; y++) {
        if (lead == 0)
            candidate = grid->rows[y].length;
        lead += grid->rows[y].length == candidate ? 1 : -1;
    }
    int count = 0;
    for (int y = 0; y < grid->height; y++)
        count += grid->rows[y].length == candidate;
    return 2 * count > grid->height ? candidate : 0;
}

/* For mazes whose floor is spaces. An editor may have stripped those from the end of a row, so a
 * row's length is known to be wrong only if the maze has a wall all round. */
static bool row_is_ragged(const struct symbol_grid *grid, int y, int width)
{
    const struct symbol_row *row = &grid->rows[y];
    const int top = grid->rows[0].length;
    const int bottom = grid->rows[grid->height - 1].length;
    if (row->length == width || row->length == 0 || !grid->solid.has[row->symbols[row->length - 1]])
        return false;
    const uint8_t wall = row->symbols[row->length - 1];
    if (y == 0 || y == grid->height - 1)
        return (y == 0 ? bottom : top) == width && row->full_length < width - 2 &&
               symbol_row_count(row, wall) == row->length &&
               symbol_row_count(&grid->rows[grid->height - 1 - y], ' ') <= 2;
    return row->length > width && top == width && bottom == width &&
           symbol_row_count(grid->rows, ' ') <= width / 4;
}

static bool ends_in_wall(const struct symbol_grid *grid, int y, int from)
{
    for (int x = from; x < grid->rows[y].length; x++)
        if (!grid->solid.has[symbol_grid_at(grid, x, y)])
            return false;
    return true;
}

/* Whether the maze is meant to be no rectangle. A mistake affects a row or two; here at least three
 * are shorter, and each of them ends in wall. */
static bool has_free_outline(const struct symbol_grid *grid)
{
    int shorter = 0;
    for (int y = 0; y < grid->height; y++) {
        const int length = grid->rows[y].length;
        if (length < grid->width && (length == 0 || !ends_in_wall(grid, y, length - 1)))
            return false;
        shorter += length < grid->width;
    }
    return shorter >= 3 && grid->height - shorter >= 3 && !grid->rows[0].is_separated;
}

static bool check_row_lengths(struct symbol_grid *grid, struct maze_reading *notes,
                              struct error *err)
{
    const bool is_exact = symbol_grid_has_visible_floor(grid);
    const int usual = majority_length(grid);
    const int width = usual > 0 ? usual : grid->rows[0].length;
    if (has_free_outline(grid))
        return true;
    int longest = 0;
    bool has_cut = false;
    for (int y = 0; y < grid->height; y++) {
        struct symbol_row *row = &grid->rows[y];
        const bool is_ragged =
            is_exact ? row->length != width : usual > 0 && row_is_ragged(grid, y, width);
        if (is_ragged && (usual == 0 || row->length < width || !ends_in_wall(grid, y, width - 1)))
            return line_error(row->line, err, "this row has %d cells; %s %d", row->length,
                              usual > 0 ? "the others have" : "the first has", width);
        if (is_ragged)
            maze_reading_note(notes, "Line %d is longer than the others, and its end was left out.",
                              row->line->number);
        for (; is_ragged && row->length > width; row->length--)
            grid->counts[row->symbols[row->length - 1]]--;
        longest = max_int(longest, row->length);
        has_cut |= is_ragged;
    }
    grid->width = has_cut ? longest : grid->width;
    return true;
}

static bool is_fraction(const char *name)
{
    return !name[strspn(name, "0123456789.-")];
}

/* Among digits, a blank, "NaN" or a spreadsheet's "#DIV/0!" is a missing value. */
static bool check_values(const struct symbol_grid *grid, struct error *err)
{
    struct symbol_set missing = {0};
    bool has_any = missing.has[' '] = grid->counts[' '] > 0;
    for (int symbol = SYMBOL_OTHER + 1; symbol < grid->table.count; symbol++) {
        const char *name = grid->table.names[symbol];
        int number = 0;
        missing.has[symbol] = grid->counts[symbol] > 0 && (unsigned char)*name < 0x80 &&
                              !symbol_parse_number(name, strlen(name), &number) &&
                              !symbol_is_cell_word(name, strlen(name)) &&
                              (strlen(name) > 2 || fields_is_gap(name)) && !is_fraction(name);
        has_any |= missing.has[symbol];
    }
    if (!has_any || grid->counts['0'] < 2 || grid->counts['1'] < 2 ||
        !symbol_grid_has_visible_floor(grid))
        return true;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->rows[y].length; x++)
            if (missing.has[symbol_grid_at(grid, x, y)])
                return line_error(grid->rows[y].line, err,
                                  "column %d has no value; write 0 for a free cell or 1 for a wall",
                                  x + 1);
    return true;
}

bool characters_check_rows(struct symbol_grid *grid, struct maze_reading *notes, struct error *err)
{
    return maze_check_size(grid->rows[0].line, grid->width, grid->height, err) &&
           check_row_lengths(grid, notes, err) && check_values(grid, err);
}

/* Beyond the end of a short row is floor if floor is written as spaces, and otherwise wall. */
static struct grid read_squares(const struct symbol_grid *grid, const struct symbol_set *walls)
{
    const bool pads_with_floor = !walls->has[' '] && !symbol_grid_has_visible_floor(grid);
    struct grid squares = grid_new(grid->width, grid->height);
    for (int y = 0; y < grid->height; y++) {
        const struct symbol_row *row = &grid->rows[y];
        uint64_t *words = grid_row(&squares, y);
        for (int x = 0; x < row->length; x++)
            words[x >> 6] |= (uint64_t)!walls->has[row->symbols[x]] << (x & 63);
        for (int x = row->length; x < grid->width && pads_with_floor; x++)
            grid_set(&squares, x, y, true);
    }
    return squares;
}

/* Makes the marks' cells floor. A mark just outside the outer wall must not open a way round the
 * outside. */
static void open_marks(struct maze *maze, const struct symbol_grid *grid,
                       const struct end_marks *marks)
{
    struct cell_list leads = {0};
    for (int end = 0; end < 2; end++) {
        const struct cell_list *places = &marks->ends[end].places;
        for (size_t i = 0; i < places->count; i++) {
            grid_set(&maze->grid, places->cells[i].x, places->cells[i].y, true);
            cell_list_add(&leads, places->cells[i]);
        }
    }
    if (!symbol_grid_has_visible_floor(grid))
        outline_close_margin(maze, &leads);
    cell_list_free(&leads);
}

/* Notes how each rare symbol was taken. A door, a trap, or a route drawn with stars would otherwise
 * change the answer silently. */
static void note_rare_symbols(struct maze_reading *reading, const struct symbol_grid *grid,
                              const struct alphabet *alphabet, const struct end_marks *marks)
{
    size_t all_walls = 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        all_walls += alphabet->walls.has[symbol] ? grid->counts[symbol] : 0;
    struct symbol_set sets[2] = {0};
    for (int i = 0; i < SYMBOL_COUNT; i++) {
        const uint8_t symbol = (uint8_t)i;
        if (end_marks_include(marks, symbol))
            continue;
        if (alphabet->walls.has[symbol])
            sets[0].has[symbol] = !symbol_arms(symbol) && 2 * grid->counts[symbol] < all_walls &&
                                  (alphabet->is_usual || !alphabet->material.has[symbol]) &&
                                  !alphabet->is_named;
        else
            sets[1].has[symbol] = !alphabet->material.has[symbol] &&
                                  !symbol_is_usual_floor(symbol) && !alphabet->is_named;
    }
    char lists[2][48];
    for (int i = 0; i < 2; i++)
        alphabet_list(grid, &sets[i], " ", lists[i], sizeof lists[i]);
    if (lists[0][0] && lists[1][0])
        maze_reading_note(
            reading,
            "Each %s was taken as a wall, and each %s as floor; --walls says which are walls.",
            lists[0], lists[1]);
    else if (lists[0][0])
        maze_reading_note(reading, "Each %s was taken as a wall; --walls says which are.",
                          lists[0]);
    else if (lists[1][0])
        maze_reading_note(reading, "Each %s was taken as floor; --walls says which are walls.",
                          lists[1]);
}

static void describe(struct maze_reading *reading, const struct symbol_grid *grid,
                     const struct alphabet *alphabet, const struct end_marks *marks)
{
    struct symbol_set walls = alphabet->walls;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        walls.has[symbol] &= !end_marks_include(marks, (uint8_t)symbol);
    char list[64];
    if (alphabet_list(grid, &walls, " ", list, sizeof list) > 0)
        snprintf(reading->description, sizeof reading->description, "walls %s", list);
    else
        snprintf(reading->description, sizeof reading->description, "no walls");
}

void characters_read(struct maze_reading *reading, const struct symbol_grid *grid,
                     const struct alphabet *alphabet, const struct maze_ends *given)
{
    reading->format = MAZE_CHARACTERS;
    reading->maze = maze_of_squares(read_squares(grid, &alphabet->walls));
    struct end_marks marks = end_marks_find(grid, &alphabet->walls, &alphabet->material,
                                            outline_find_gaps(&reading->maze));
    open_marks(&reading->maze, grid, &marks);
    reading->gaps = outline_find_gaps(&reading->maze);
    end_marks_give_ends(&marks, grid, (struct cell_layout){.pitch = {1, 1}}, given, reading);
    note_rare_symbols(reading, grid, alphabet, &marks);
    describe(reading, grid, alphabet, &marks);
    end_marks_free(&marks);
}

#include "formats/maze_text/locate.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/maze_text/row_kinds.h"

static bool has_walls_at_ends(const struct symbol_grid *grid, int y)
{
    const struct symbol_row *row = &grid->rows[y];
    return row->length > 0 && grid->solid.has[row->symbols[symbol_row_indent(row)]] &&
           grid->solid.has[row->symbols[row->length - 1]];
}

/* A row that looks like prose is still part of the maze if it fits the rows beside it, in length or
 * in having wall at both ends. */
static void include_odd_rows(const struct symbol_grid *grid, enum row_kind *kinds)
{
    for (int y = 0; y < grid->height; y++) {
        const bool follows = y > 0 && kinds[y - 1] == ROW_DRAWING;
        const int beside = follows ? y - 1 : y + 1;
        const int length = grid->rows[y].length;
        /* Numbers among the rows are a row that was cut short, which is worth reporting. */
        if (kinds[y] == ROW_NUMBERS && follows && y + 1 < grid->height &&
            kinds[y + 1] == ROW_DRAWING && !symbol_grid_is_outer_wall(grid, y - 1))
            kinds[y] = ROW_DRAWING;
        if (kinds[y] != ROW_PROSE || beside == grid->height || kinds[beside] != ROW_DRAWING)
            continue;
        const bool is_alike = length == grid->rows[beside].length;
        int next = y + 1;
        while (is_alike && next < grid->height && kinds[next] == ROW_PROSE &&
               grid->rows[next].length == length)
            next++;
        const bool is_enclosed = follows && next < grid->height && kinds[next] == ROW_DRAWING;
        const bool is_walled = has_walls_at_ends(grid, y) && has_walls_at_ends(grid, beside);
        if (is_enclosed ? is_alike || is_walled
                        : is_alike && is_walled && !symbol_grid_is_outer_wall(grid, beside))
            for (int included = y; included < (is_enclosed ? next : y + 1); included++)
                kinds[included] = ROW_DRAWING;
        else if (follows)
            y = next - 1;
    }
}

/* Words between two rules, set apart from what follows, are a title in a box. */
static void exclude_boxed_titles(const struct symbol_grid *grid, enum row_kind *kinds)
{
    for (int y = 1; y + 3 < grid->height; y++)
        if ((y == 1 || kinds[y - 2] == ROW_BLANK) && kinds[y - 1] == ROW_DRAWING &&
            kinds[y + 1] == ROW_DRAWING && kinds[y + 2] == ROW_BLANK &&
            !grid->rows[y].is_separated && line_has_words(grid->rows[y].line))
            kinds[y - 1] = kinds[y] = kinds[y + 1] = ROW_PROSE;
}

/* A text with nothing but marks is an open field without walls. */
static void include_bare_marks(const struct symbol_grid *grid, enum row_kind *kinds)
{
    for (int y = 0; y < grid->height; y++)
        if (kinds[y] != ROW_MARKS && kinds[y] != ROW_BLANK)
            return;
    for (int y = 0; y < grid->height; y++)
        kinds[y] = kinds[y] == ROW_MARKS ? ROW_DRAWING : ROW_BLANK;
}

static bool separates_blocks(enum row_kind kind)
{
    return kind == ROW_PROSE || kind == ROW_NUMBERS;
}

/* The drawing that starts at or after row `from`, as far as the next prose or numbers. */
static struct cell_interval next_block(const struct symbol_grid *grid, const enum row_kind *kinds,
                                       int from)
{
    while (from < grid->height && kinds[from] != ROW_DRAWING)
        from++;
    struct cell_interval block = {from, from - 1};
    for (int y = from; y < grid->height && !separates_blocks(kinds[y]); y++)
        if (kinds[y] == ROW_DRAWING)
            block.last = y;
    return block;
}

/* Whether a block has an outer wall above and below, and is taller than a title in a box. */
static bool is_closed(const struct symbol_grid *grid, struct cell_interval block)
{
    return block.last - block.first >= 3 && symbol_grid_is_outer_wall(grid, block.first) &&
           symbol_grid_is_outer_wall(grid, block.last);
}

/* Chooses the block of rows that is the maze: the tallest. Fails if text splits the maze in two. */
static bool find_block(struct symbol_grid *grid, const enum row_kind *kinds, const char *path,
                       struct cell_interval *best, struct error *err)
{
    *best = next_block(grid, kinds, 0);
    if (best->first > best->last)
        return error_set(err, "%s: no maze was found; there are no rows of walls and free cells",
                         path);
    for (struct cell_interval block = next_block(grid, kinds, best->last + 1);
         block.first <= block.last; block = next_block(grid, kinds, block.last + 1)) {
        const bool are_alike = grid->rows[best->last].length == grid->rows[block.first].length;
        if (block.last - block.first >= 2 && is_closed(grid, *best) &&
            symbol_grid_is_outer_wall(grid, block.first)) {
            grid->second_maze_line = grid->rows[block.first].line->number;
            return true;
        }
        if (are_alike || (block.last > block.first && best->last > best->first)) {
            int y = best->last + 1;
            while (!separates_blocks(kinds[y]))
                y++;
            return line_error(grid->rows[y].line, err,
                              "this text has rows of maze both above and below it; keep one maze, "
                              "in one piece");
        }
        if (block.last - block.first >= best->last - best->first)
            *best = block;
    }
    return true;
}

/* Whether the row at an end of the block only underlines a title or rules off a caption. */
static bool is_rule(const struct symbol_grid *grid, struct cell_interval block, int y, int inward)
{
    const struct symbol_row *row = &grid->rows[y];
    const int indent = symbol_row_indent(row);
    const uint8_t symbol = row->symbols[indent];
    if ((!grid->solid.has[symbol] && symbol != '=') ||
        symbol_row_count(row, symbol) != row->length - indent)
        return false;
    int width = 0;
    for (int other = block.first + 1; other < block.last; other++)
        width = max_int(width, grid->rows[other].length);
    if (width == 0)
        return false;
    /* A wall of dashes would have vertical walls beside it. */
    if (symbol == '-' && symbol_row_count(row + inward, '|') == 0 &&
        (row->length != width ||
         (y > 0 && row[-1].line->length == row->line->length && inward > 0)))
        return true;
    /* One sign alone is an empty comment or the stem of an arrow, unless it is the tip of a wall.
     */
    const bool is_tip = row->full_length == row[inward].full_length ||
                        (indent > 0 && symbol_grid_at(grid, indent, y + inward) == symbol);
    return abs(row->length - width) > 1 &&
           (row->length - indent == 1 ? !is_tip : symbol_row_count(row + inward, symbol) == 0);
}

/* Whether a row of marks has its last one just outside an opening in the next row. */
static bool end_marks_an_opening(const struct symbol_grid *grid, int y, int inward)
{
    const struct symbol_row *next = &grid->rows[y + inward];
    const int x = grid->rows[y].length - 1;
    return x < next->length && x >= symbol_row_indent(next) && !grid->solid.has[next->symbols[x]];
}

/*
 * Trims rules off the top and bottom of the block, and adds a row of marks just above or below it.
 */
static struct cell_interval adjust_ends(const struct symbol_grid *grid, const enum row_kind *kinds,
                                        struct cell_interval block)
{
    while (block.first < block.last &&
           (kinds[block.first] != ROW_DRAWING || is_rule(grid, block, block.first, 1)))
        block.first++;
    while (block.first < block.last &&
           (kinds[block.last] != ROW_DRAWING || is_rule(grid, block, block.last, -1)))
        block.last--;

    /* Without an outer wall, a first or last row may hold nothing but a mark. */
    const bool is_open =
        !has_walls_at_ends(grid, block.first) ||
        symbol_row_indent(&grid->rows[block.first]) != symbol_row_indent(&grid->rows[block.last]);
    if (block.first > 0 && kinds[block.first - 1] == ROW_MARKS &&
        (is_open || end_marks_an_opening(grid, block.first - 1, 1)))
        block.first--;
    if (block.last + 1 < grid->height && kinds[block.last + 1] == ROW_MARKS &&
        (is_open || end_marks_an_opening(grid, block.last + 1, -1)))
        block.last++;
    return block;
}

bool locate_maze_rows(struct symbol_grid *grid, const char *path, const char *walls,
                      struct cell_interval *rows, struct error *err)
{
    enum row_kind *kinds = row_kinds_find(grid, walls);
    include_odd_rows(grid, kinds);
    exclude_boxed_titles(grid, kinds);
    include_bare_marks(grid, kinds);
    const bool ok = find_block(grid, kinds, path, rows, err);
    if (ok)
        *rows = adjust_ends(grid, kinds, *rows);
    free(kinds);
    return ok;
}

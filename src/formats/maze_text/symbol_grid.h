/* A text maze as rows of symbols. Once it is read, it has no title, caption, indentation or row
 * numbers. */
#ifndef FORMATS_MAZE_TEXT_SYMBOL_GRID_H
#define FORMATS_MAZE_TEXT_SYMBOL_GRID_H

#include "formats/maze_text/symbol_row.h"

struct symbol_grid {
    struct symbol_table table;
    struct symbol_row *rows; /* their lines belong to the text, which must outlive the grid */
    size_t capacity;
    int width, height;           /* the width is the longest row's; both are at least 1 */
    size_t counts[SYMBOL_COUNT]; /* of each symbol, without trailing blanks */

    /* What the outer wall may be made of. It serves only to find the drawing in the text. */
    struct symbol_set solid;

    int first_line, last_line; /* the lines that the maze takes up, with any header */
    int second_maze_line;      /* where another starts, which is left out with all after it; or 0 */
    bool has_two_halves;       /* a blank line divided it into two parts of equal height */
};

/* To fill a grid with rows that are all known to be maze: initialise it, add at least one row,
 * which it takes over, and call symbol_grid_normalise(). */
void symbol_grid_init(struct symbol_grid *grid);
bool symbol_grid_add_row(struct symbol_grid *grid, struct symbol_row row, struct error *err);

/* Refuses a row of so many bytes that it cannot be within the limit. */
bool symbol_grid_check_row_size(const struct line *line, size_t bytes, struct error *err);

void symbol_grid_free(struct symbol_grid *grid);

/* Blank beyond the end of a row. */
static inline uint8_t symbol_grid_at(const struct symbol_grid *grid, int x, int y)
{
    return x < grid->rows[y].length ? grid->rows[y].symbols[x] : ' ';
}

/* How many symbols of a row are solid, or round posts. */
int symbol_grid_count_solid(const struct symbol_grid *grid, int y);

/* Whether a row is nearly all solid, as the top or bottom of a maze is. */
bool symbol_grid_is_outer_wall(const struct symbol_grid *grid, int y);

/* The row length that accounts for the most symbols. */
int symbol_grid_usual_length(const struct symbol_grid *grid);

/* Whether any of it is drawn with lines. */
bool symbol_grid_has_strokes(const struct symbol_grid *grid);

/* Whether free cells are written as something other than spaces, so that an editor cannot have
 * stripped any. */
bool symbol_grid_has_visible_floor(const struct symbol_grid *grid);

/* Sets an error about a symbol that has no place there, followed by `advice`. Returns false. */
bool symbol_grid_refuse_symbol(const struct symbol_grid *grid, int x, int y, const char *advice,
                               struct error *err);

#endif

/* The rows of a text that draw a maze, without its title, caption, indentation and row numbers. */
#ifndef FORMATS_MAZE_TEXT_SYMBOL_GRID_H
#define FORMATS_MAZE_TEXT_SYMBOL_GRID_H

#include "formats/maze_text/symbol_row.h"

struct symbol_grid {
    struct symbol_table table;
    struct symbol_row *rows; /* they refer to the text */
    size_t capacity;
    int width, height;           /* of the longest row; both at least 1 */
    size_t counts[SYMBOL_COUNT]; /* of each symbol, without trailing blanks */

    /* What the outer wall may be made of. It serves only to find the drawing in the text. */
    struct symbol_set solid;

    int first_line, last_line; /* the numbers of those that the maze takes up, with any header */
    int second_maze_line;      /* where another starts, which is left out with all after it; or 0 */
    bool has_two_halves;       /* a blank line parted it into two of equal height */
};

/* Another way to fill one, where each row is known to be part of the maze: start it, add at least
 * one row, which it takes over, and finish it. */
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

/* The length that most of the symbols' rows have. */
int symbol_grid_usual_length(const struct symbol_grid *grid);

/* Whether any of it is drawn with lines. */
bool symbol_grid_has_strokes(const struct symbol_grid *grid);

/* Whether free cells are written as something that shows, so that none can have been stripped. */
bool symbol_grid_has_visible_floor(const struct symbol_grid *grid);

/* Sets an error about a symbol that has no place there, followed by `advice`. Returns false. */
bool symbol_grid_refuse_symbol(const struct symbol_grid *grid, int x, int y, const char *advice,
                               struct error *err);

#endif

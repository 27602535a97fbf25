/* The rows of a text that draw a maze, without its title, caption, indentation and row numbers. */
#ifndef FORMATS_MAZE_TEXT_SHEET_H
#define FORMATS_MAZE_TEXT_SHEET_H

#include "formats/maze_text/rows.h"

struct sheet {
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

/* `walls` is as in --walls, or null. The sheet is to be released even if this fails. */
bool sheet_read(struct sheet *sheet, const struct text *text, const char *walls, struct error *err);

/* Another way to fill one, where each row is known to be part of the maze: start it, add at least
 * one row, which it takes over, and finish it. */
void sheet_start(struct sheet *sheet);
bool sheet_add_row(struct sheet *sheet, struct symbol_row row, struct error *err);
bool sheet_finish(struct sheet *sheet, struct error *err);

/* Refuses a row of so many bytes that it cannot be within the limit. */
bool sheet_check_row_size(const struct line *line, size_t bytes, struct error *err);

void sheet_free(struct sheet *sheet);

/* Blank beyond the end of a row. */
static inline uint8_t sheet_at(const struct sheet *sheet, int x, int y)
{
    return x < sheet->rows[y].length ? sheet->rows[y].symbols[x] : ' ';
}

/* How many symbols of a row are solid, or round posts. */
int sheet_count_solid(const struct sheet *sheet, int y);

/* Whether a row is nearly all solid, as the top or bottom of a maze is. */
bool sheet_is_outer_wall(const struct sheet *sheet, int y);

/* The length that most of the symbols' rows have. */
int sheet_usual_length(const struct sheet *sheet);

/* Whether any of it is drawn with lines. */
bool sheet_has_strokes(const struct sheet *sheet);

/* Whether free cells are written as something that shows, so that none can have been stripped. */
bool sheet_has_visible_floor(const struct sheet *sheet);

/* Sets an error about a symbol that has no place there, followed by `advice`. Returns false. */
bool sheet_refuse_symbol(const struct sheet *sheet, int x, int y, const char *advice,
                         struct error *err);

#endif

/* The rows of a text that draw a maze, without its title, caption, indentation and row numbers. */
#ifndef FORMATS_MAZE_SHEET_H
#define FORMATS_MAZE_SHEET_H

#include "formats/maze_symbols.h"

struct sheet {
    struct symbol_row *rows; /* they refer to the text */
    size_t capacity;
    int width, height;            /* of the longest row; both at least 1 */
    size_t counts[UINT8_MAX + 1]; /* of each symbol */
};

/* The sheet is to be released even if this fails. */
bool sheet_read(struct sheet *sheet, const struct text *text, const char *walls, struct error *err);
void sheet_free(struct sheet *sheet);

/* Blank beyond the end of a row. */
static inline uint8_t sheet_at(const struct sheet *sheet, int x, int y)
{
    return x < sheet->rows[y].length ? sheet->rows[y].symbols[x] : ' ';
}

int sheet_count_in_row(const struct sheet *sheet, int y, uint8_t symbol);

/* Whether any of it is drawn with lines. */
bool sheet_has_strokes(const struct sheet *sheet);

/* Whether free cells are written as something that shows, so that none can have been stripped. */
bool sheet_has_visible_floor(const struct sheet *sheet);

/* Sets an error about a symbol that has no place there, followed by `advice`. Returns false. */
bool sheet_refuse_symbol(const struct sheet *sheet, int x, int y, const char *advice,
                         struct error *err);

#endif

/* Splits the lines of a text maze into symbols, whether they were drawn, separated as in a
 * spreadsheet, or quoted and bracketed as in a program. */
#ifndef FORMATS_MAZE_TEXT_SYMBOL_ROW_H
#define FORMATS_MAZE_TEXT_SYMBOL_ROW_H

#include "base/text.h"
#include "formats/maze_text/symbols.h"

struct symbol_row {
    const struct line *line;
    uint8_t *symbols;
    int length;        /* without trailing blanks */
    int full_length;   /* with them */
    int first_number;  /* the value of a separated row's first field, or -1 */
    bool is_listed;    /* it is one item of a bracketed list of rows */
    bool is_separated; /* its cells are fields */
    bool counts_up;    /* its numbers count up, as in a header of column numbers */
    uint8_t labels[2]; /* 'S' or 'E' if "START ->" or the like stood to its left or right, or 0 */
};

struct row_splitter {
    struct symbol_table *table;
    bool is_literal; /* brackets, quotes and separators are cells like any other */
    bool is_quoted;  /* "> " or "// " may stand before each row */
    char separator;  /* ' ' for any run of blanks, or 0 if the rows are drawn */

    int last_number, numbered_rows; /* of the rows so far that start with a number in sequence */
};

/* Finds how the rows of a text are written. `walls` is as in --walls, or null. */
struct row_splitter row_splitter_for(const struct text *text, const char *walls,
                                     struct symbol_table *table);

/* The caller frees the symbols. The line is no longer than INT_MAX / 8. */
struct symbol_row row_split(struct row_splitter *splitter, const struct line *line, bool is_listed);

int symbol_row_indent(const struct symbol_row *row);
int symbol_row_count(const struct symbol_row *row, uint8_t symbol);

/*
 * Whether the line has a run of letters as varied as a word's. The letters in a maze repeat more.
 */
bool line_has_words(const struct line *line);

#endif

/* Turns the lines of a text maze into symbols of one byte a cell, whether they were drawn,
 * separated as in a spreadsheet, or quoted and bracketed as in a program. */
#ifndef FORMATS_MAZE_SYMBOLS_H
#define FORMATS_MAZE_SYMBOLS_H

#include <stdint.h>

#include "base/text.h"

enum arm { ARM_UP = 1, ARM_RIGHT = 2, ARM_DOWN = 4, ARM_LEFT = 8, ARMS_ALL = 15 };

/* Printable ASCII stands for itself. */
enum symbol {
    SYMBOL_BOX = 0x80, /* a box-drawing character: this plus its arms */
    SYMBOL_BLOCK = 0x90,
    SYMBOL_STRAY
};

struct symbol_row {
    const struct line *line;
    uint8_t *symbols;
    int length;       /* without trailing blanks */
    int full_length;  /* with them */
    int first_number; /* the value of a separated row's first field, or -1 */
    bool has_words;   /* or is a header of column numbers */
    char stray[15];   /* what its first SYMBOL_STRAY stands for */
};

struct symbol_rules {
    const char *walls; /* if not null, these become blocks, and all else but marks is free */
    bool is_literal;   /* brackets, quotes and separators are cells like any other */
    bool tabs_separate, spaces_separate;
};

struct symbol_rules symbol_rules_for(const struct text *text, const char *walls);

/* The caller frees the symbols. The line is no longer than INT_MAX / 8. */
struct symbol_row symbol_row_read(const struct line *line, const struct symbol_rules *rules);

int symbol_row_indent(const struct symbol_row *row);

/* How many of its symbols are walls or round posts. */
int symbol_row_walls(const struct symbol_row *row);

/* Whether it is nearly all wall, as the top or bottom of a maze is. */
bool symbol_row_is_outer_wall(const struct symbol_row *row);

/* The capital of a start or goal letter, or 0. */
char symbol_mark(uint8_t symbol);

/* The directions in which a line-drawing symbol reaches, or 0. */
unsigned symbol_arms(uint8_t symbol);

static inline bool symbol_is_wall(uint8_t symbol)
{
    switch (symbol) {
    case '#':
    case '*':
    case 'X':
    case 'x':
    case '1':
    case '+':
    case '-':
    case '|':
        return true;
    default:
        return symbol > SYMBOL_BOX && symbol <= SYMBOL_BLOCK;
    }
}

static inline bool symbol_is_floor(uint8_t symbol)
{
    return symbol == ' ' || symbol == '.' || symbol == '0';
}

#endif

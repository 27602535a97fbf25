/* The symbols of a text maze: one byte for each character, number or word that is a cell. */
#ifndef FORMATS_MAZE_TEXT_SYMBOLS_H
#define FORMATS_MAZE_TEXT_SYMBOLS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum symbol_arm { ARM_UP = 1, ARM_RIGHT = 2, ARM_DOWN = 4, ARM_LEFT = 8, ARMS_ALL = 15 };

/* Printable ASCII stands for itself. */
enum symbol {
    SYMBOL_BOX = 0x80,   /* a box-drawing character: this plus its arms */
    SYMBOL_BLOCK = 0x90, /* the full block, and then the others that are usually walls */
    SYMBOL_DOT = 0x95,   /* the middle dot, and then the others that are usually floor */
    SYMBOL_UPPER_HALF = 0x99,
    SYMBOL_LOWER_HALF,
    SYMBOL_OTHER, /* any symbol for which the table has no room; new ones are numbered after it */
    SYMBOL_COUNT = 256
};

struct symbol_table {
    char names[SYMBOL_COUNT][16]; /* as written, perhaps cut short; empty if not in use */
    int count;
};

/* A yes or no for each symbol. */
struct symbol_set {
    bool has[SYMBOL_COUNT];
};

void symbol_table_init(struct symbol_table *table);

/* These add to the table what is new. A whole number is the same symbol however it is written. */
uint8_t symbol_of_character(struct symbol_table *table, uint32_t code);
uint8_t symbol_of_field(struct symbol_table *table, const char *text, size_t length);

/* Whether a field is a whole number in any notation, and which. */
bool symbol_parse_number(const char *text, size_t length, int *number);

/* Whether a field is a word for a kind of cell, such as "True" or "wall". */
bool symbol_is_cell_word(const char *text, size_t length);

/* For messages: its name, or "space". */
const char *symbol_shown(const struct symbol_table *table, uint8_t symbol);

/* The symbols that --walls names: by their characters or, if they have several, as a list. */
struct symbol_set symbols_named(const struct symbol_table *table, const char *walls);

/* The log of the odds that a symbol is wall, going only by how people use it. */
double symbol_wall_odds(const struct symbol_table *table, uint8_t symbol);

/* The capital of one of the usual letters for an end (S A E G F B), or 0. */
char symbol_usual_mark(uint8_t symbol);

/* The directions in which a line-drawing symbol reaches, or 0. */
unsigned symbol_arms(uint8_t symbol);

/* A maze that keeps to the usual walls and floor is read without a remark in the summary. */
static inline bool symbol_is_usual_wall(uint8_t symbol)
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
        return symbol > SYMBOL_BOX && symbol < SYMBOL_DOT;
    }
}

static inline bool symbol_is_usual_floor(uint8_t symbol)
{
    return symbol == ' ' || symbol == '.' || symbol == '0' ||
           (symbol >= SYMBOL_DOT && symbol < SYMBOL_UPPER_HALF);
}

#endif

/* What a terminal can do and how to ask it, from ncurses' terminfo database. */
#ifndef TERM_DIALECT_H
#define TERM_DIALECT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

enum { DIALECT_STRING_SIZE = 64, DIALECT_KEY_SIZE = 12, DIALECT_MOST_KEYS = 12 };

struct dialect_key {
    char bytes[DIALECT_KEY_SIZE];
    uint32_t key; /* enum key */
    bool shift;
};

/* Strings that a terminal lacks are empty. */
struct dialect {
    bool is_ansi;           /* it takes the VT100's moves, attributes and queries */
    bool is_modern;         /* it may be offered xterm's and kitty's extensions */
    bool corner_safe;       /* writing the last cell does not scroll */
    bool is_xterm, is_tmux; /* it has said so, which TERM never proves */
    int colours;            /* 0, 8, 16 or 256 */
    char own_screen[DIALECT_STRING_SIZE], shell_screen[DIALECT_STRING_SIZE];
    char hide_cursor[DIALECT_STRING_SIZE], show_cursor[DIALECT_STRING_SIZE];
    char clear[DIALECT_STRING_SIZE]; /* and go to the top left */
    char plain[DIALECT_STRING_SIZE], bold[DIALECT_STRING_SIZE], reverse[DIALECT_STRING_SIZE];
    struct dialect_key keys[DIALECT_MOST_KEYS]; /* none for a modern one, whose keys are known */
    int key_count;
};

/* What an unknown terminal is taken to be. */
struct dialect dialect_xterm(void);

/* `name` is TERM, or null. Fails for a terminal that cannot move its cursor. */
bool dialect_load(struct dialect *dialect, const char *name, struct error *err);

/* Cursor addressing for the terminal loaded last; only one that is not ANSI needs it. */
void dialect_address(char out[DIALECT_STRING_SIZE], int x, int y);

#endif

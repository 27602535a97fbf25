/* What a terminal can do and how to ask it, from ncurses' terminfo database. */
#ifndef TERM_CAPABILITIES_H
#define TERM_CAPABILITIES_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

enum { CAPABILITY_SIZE = 64, CAPABILITY_KEY_SIZE = 12, CAPABILITY_MAX_KEYS = 12 };

struct capability_key {
    char bytes[CAPABILITY_KEY_SIZE];
    uint32_t key; /* enum key */
    bool shift;
};

/* Strings that a terminal lacks are empty. */
struct capabilities {
    bool is_ansi;             /* it takes the VT100's moves, attributes and queries */
    bool has_extensions;      /* it may be offered xterm's and kitty's extensions */
    bool can_write_last_cell; /* writing the last cell does not scroll */
    bool is_xterm, is_tmux;   /* it has said so, which TERM never proves */
    int colours;              /* 0, 8, 16 or 256 */
    char enter_screen[CAPABILITY_SIZE], exit_screen[CAPABILITY_SIZE];
    char hide_cursor[CAPABILITY_SIZE], show_cursor[CAPABILITY_SIZE];
    char clear[CAPABILITY_SIZE]; /* and go to the top left */
    char plain[CAPABILITY_SIZE], bold[CAPABILITY_SIZE], reverse[CAPABILITY_SIZE];
    struct capability_key
        keys[CAPABILITY_MAX_KEYS]; /* none for a modern one, whose keys are known */
    int key_count;
};

/* What an unknown terminal is taken to be. */
struct capabilities capabilities_xterm(void);

/* `name` is TERM, or null. Fails for a terminal that cannot move its cursor. */
bool capabilities_load(struct capabilities *capabilities, const char *name, struct error *err);

/* Cursor addressing for the terminal loaded last; only one that is not ANSI needs it. */
void capabilities_address(char out[CAPABILITY_SIZE], int x, int y);

#endif

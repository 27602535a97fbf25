/*
 * What a terminal can do and the bytes that make it do so, from its entry in ncurses' terminfo
 * database. The names in parentheses are those of terminfo(5).
 */
#ifndef TERM_CAPABILITIES_H
#define TERM_CAPABILITIES_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "base/vec2.h"

enum { CAPABILITY_SIZE = 96, CAPABILITY_KEY_SIZE = 12, CAPABILITY_MAX_KEYS = 12 };

/* A string to send. It is empty if the terminal lacks the capability. */
struct capability {
    char bytes[CAPABILITY_SIZE];
    int length;
};

/* In the order of ANSI's final bytes for them, A to D. */
enum cursor_direction { CURSOR_UP, CURSOR_DOWN, CURSOR_RIGHT, CURSOR_LEFT, CURSOR_DIRECTIONS };

struct capability_move {
    struct capability by_one; /* (cuu1, cud1, cuf1, cub1) */
    bool has_ansi_count;      /* (cuu, cud, cuf, cub) is there, and is CSI count letter */
};

struct capability_key {
    char bytes[CAPABILITY_KEY_SIZE];
    uint32_t key; /* enum key */
    bool shift;
};

struct capabilities {
    /* It is of xterm's family, which ignores the private modes and queries that it lacks. */
    bool has_extensions;
    /* Besides, its attributes are ANSI's own, so several may share one sequence, and a parameter
     * that has its default value may be left out. */
    bool takes_short_forms;
    bool answers_queries;   /* for the cursor's position (u7) and the device's attributes (u9) */
    bool is_xterm, is_tmux; /* it has named itself so in a reply, which TERM never proves */

    struct point size; /* (cols, lines), or zeros */
    struct capability enter_screen, exit_screen, hide_cursor, show_cursor, ring_bell;
    struct capability clear; /* also moves to the top left */
    struct capability erase_rest_of_row;
    bool can_write_last_cell; /* without scrolling (xenl, or no am) */
    bool lacks_tilde;         /* (hz) */

    bool has_ansi_address; /* (cup) is CSI row ; column H */
    struct capability_move moves[CURSOR_DIRECTIONS];
    struct capability to_first_column;
    bool can_move_in_style; /* (msgr); otherwise attributes must be off while the cursor moves */

    int colours;                 /* 0, 8 or 256 */
    unsigned styles;             /* the enum ink_style bits that it can show */
    unsigned styles_with_colour; /* those that it can show in a coloured cell (ncv) */
    struct capability plain;     /* turns off every style and colour (op, sgr0) */
    struct capability bold, reverse;

    /* None where it has extensions, since the decoder knows every key of that family. */
    struct capability_key keys[CAPABILITY_MAX_KEYS];
    int key_count;
};

/* What a terminal is taken to be if the database has no entry for it. */
struct capabilities capabilities_xterm(void);

/* `name` is TERM, or null. Fails for a terminal on which a picture cannot be redrawn. */
bool capabilities_load(struct capabilities *capabilities, const char *name, struct error *err);

/* For a terminal whose reply names one that has 256 colours, even if TERM promises only 8. */
void capabilities_assume_256_colours(struct capabilities *capabilities);

/* These expand strings of the entry that was loaded last: (cup), and (setaf) or (setab). */
struct capability capabilities_address(int x, int y);
struct capability capabilities_colour(int number, bool is_background);

#endif

/*
 * Tables of keys. A table maps its keys to actions, and is also the source of the ? screen, the
 * hints of the status line and the man pages' lists.
 */
#ifndef ENGINE_KEYS_H
#define ENGINE_KEYS_H

#include "canvas/canvas.h"
#include "engine/event.h"

/* A table of these ends with null `keys`. */
struct key_spec {
    /*
     * Characters or names, separated by spaces. The names are Up, Down, Left, Right, Home, End,
     * PgUp, PgDn, Tab, Enter, Esc, Backspace and Space, each of which may follow "Shift-", and
     * Click and Right-click. Any other word only documents.
     */
    const char *keys;
    int action;       /* positive, or 0 for a row that only documents */
    const char *help; /* lower case; null hides a row whose keys another row documents */
    const char *hint; /* one word, if the key deserves a place in the status line */
};

/* The action of the first row that matches a key press or click, or 0. `table` may be null. */
int keys_action(const struct key_spec *table, const struct event *event);

/* Lists a null-terminated list of tables in a box over the middle of the canvas. */
void keys_draw_help(struct canvas *canvas, const struct key_spec *const *tables);

/* Writes "key hint" for rows that have a hint, while they fit. Returns the column after them. */
int keys_draw_hints(struct canvas *canvas, struct rect row, const struct key_spec *table);

#endif

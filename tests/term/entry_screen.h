/*
 * A terminal that understands printable ASCII, the strings of one terminfo entry, and nothing else.
 * It reads the entry for itself, and follows the rules of terminfo(5).
 */
#ifndef TERM_ENTRY_SCREEN_H
#define TERM_ENTRY_SCREEN_H

#include <stddef.h>

#include "term/screen.h"

struct entry_screen;

/* Null if the database lacks the entry. */
struct entry_screen *entry_screen_new(const char *name, int cols, int rows);
void entry_screen_free(struct entry_screen *screen);

/* Takes whole sequences. Returns null, or what was wrong with the first that broke a rule. */
const char *entry_screen_feed(struct entry_screen *screen, const char *bytes, size_t length);

struct screen_cell entry_screen_cell(const struct entry_screen *screen, int x, int y);

#endif

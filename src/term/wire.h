/* Bytes on their way to a terminal, with the shortest sequences that move and colour them. */
#ifndef TERM_WIRE_H
#define TERM_WIRE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "term/dialect.h"

/* In the terminal's own terms. */
struct attributes {
    int16_t fore, back; /* -1 for the default */
    uint8_t style;      /* enum ink_style bits */
};

#define ATTRIBUTES_PLAIN ((struct attributes){.fore = -1, .back = -1})

/* What one cell of the screen shows. */
struct look {
    uint32_t glyph;
    struct attributes attributes;
};

struct screen_row {
    const struct look *shown, *wanted;
    int cols, y;
};

/* The terminal as it will be after the first `length` bytes. Restoring a copy takes back what
 * was added since. */
struct wire_state {
    size_t length;
    int x, y; /* of the cursor; x is -1 when that is in doubt */
    struct attributes attributes;
    uint32_t last_glyph; /* if that is what came last, otherwise 0 */
};

struct wire {
    const struct dialect *dialect;
    char *bytes;
    size_t capacity;
    struct wire_state state;
};

struct wire wire_new(const struct dialect *dialect);
void wire_free(struct wire *wire);

/* Adds a sequence that leaves the cursor and attributes alone. */
void wire_add(struct wire *wire, const char *string);

/* Puts such a sequence before the bytes from `offset` on. */
void wire_insert(struct wire *wire, size_t offset, const char *string);

/* Forgets the first `count` bytes, which have been written. */
void wire_consume(struct wire *wire, size_t count);

/* Assumes nothing about the terminal's state. */
void wire_clear_screen(struct wire *wire);

/* Shows the wanted cell in column x. Cells on the way that are already right may be written
 * again, where that is the shortest way past them. */
void wire_put(struct wire *wire, const struct screen_row *row, int x);

/* Blanks a row from x on. Only for ANSI terminals. */
void wire_erase_rest(struct wire *wire, const struct screen_row *row, int x);

/* True of a space that shows the same in any foreground colour. */
bool look_is_clear(struct look look);
bool look_equal(struct look a, struct look b);

#endif

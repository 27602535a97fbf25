/* Bytes on their way to a terminal, with the shortest sequences that move and colour them. */
#ifndef TERM_ENCODER_H
#define TERM_ENCODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "term/capabilities.h"

/* In the terminal's own terms. */
struct screen_attributes {
    int16_t fore, back; /* -1 for the default */
    uint8_t style;      /* enum ink_style bits */
};

#define ATTRIBUTES_PLAIN ((struct screen_attributes){.fore = -1, .back = -1})

/* What one cell of the screen shows. */
struct screen_cell {
    uint32_t glyph;
    struct screen_attributes attributes;
};

struct screen_row {
    const struct screen_cell *shown, *wanted;
    int cols, y;
};

/* The terminal as it will be after the first `length` bytes. Restoring a copy takes back what
 * was added since. */
struct encoder_state {
    size_t length;
    int x, y; /* of the cursor; x is -1 when that is in doubt */
    struct screen_attributes attributes;
    uint32_t last_glyph; /* if that is what came last, otherwise 0 */
};

struct encoder {
    const struct capabilities *capabilities;
    char *bytes;
    size_t capacity;
    struct encoder_state state;
};

struct encoder encoder_new(const struct capabilities *capabilities);
void encoder_free(struct encoder *encoder);

/* Adds a sequence that leaves the cursor and attributes alone. */
void encoder_add(struct encoder *encoder, const char *string);

/* Puts such a sequence before the bytes from `offset` on. */
void encoder_insert(struct encoder *encoder, size_t offset, const char *string);

/* Forgets the first `count` bytes, which have been written. */
void encoder_consume(struct encoder *encoder, size_t count);

/* Assumes nothing about the terminal's state. */
void encoder_clear_screen(struct encoder *encoder);

/* Shows the wanted cell in column x. Cells on the way that are already right may be written
 * again, where that is the shortest way past them. */
void encoder_put(struct encoder *encoder, const struct screen_row *row, int x);

/* Blanks a row from x on. Only for ANSI terminals. */
void encoder_erase_rest(struct encoder *encoder, const struct screen_row *row, int x);

/* True of a space that shows the same in any foreground colour. */
bool screen_cell_is_blank(struct screen_cell look);
bool screen_cells_equal(struct screen_cell a, struct screen_cell b);

#endif

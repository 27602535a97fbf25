/*
 * Turns changes of cells into bytes for a terminal, and holds them until they are written. Of the
 * ways that the terminal has to move its cursor and set attributes, it takes the shortest.
 */
#ifndef TERM_ENCODER_H
#define TERM_ENCODER_H

#include <stddef.h>

#include "term/capabilities.h"
#include "term/screen.h"

/* The terminal as it will be after the first `length` bytes. To try something and take it back,
 * copy this and later restore it. */
struct encoder_state {
    size_t length;
    int x, y; /* of the cursor; x is -1 when the position is not known */
    struct screen_attributes attributes;
    uint32_t last_glyph; /* 0 unless the last bytes are a glyph */
};

struct encoder {
    const struct capabilities *capabilities;
    char *bytes;
    size_t capacity;
    struct encoder_state state;
};

/* The capabilities must outlive it, and may change. */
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

/* Shows the wanted cell in column x, whose attributes must be ones that the terminal has. Cells on
 * the way that are already right are written again if that is the shortest way past them. */
void encoder_put(struct encoder *encoder, const struct screen_row *row, int x);

/* Erases a row from x on. The terminal must have `erase_rest_of_row`. */
void encoder_erase_rest(struct encoder *encoder, const struct screen_row *row, int x);

#endif

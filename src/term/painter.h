/* Remembers what the screen shows, and brings it towards a canvas within a budget of bytes. */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include <stdbool.h>
#include <stddef.h>

#include "canvas/canvas.h"
#include "term/encoder.h"

/* How inks become a terminal's attributes. */
struct painter_settings {
    enum palette palette;
    int colours; /* 0 for none */
    bool decorated;
    bool inverts_top_blocks; /* the font's blocks may stop short of the top of their cell */
};

struct painter;

/* Its first frame starts by clearing the screen. */
struct painter *painter_new(int cols, int rows);
void painter_free(struct painter *painter);

/* Adds a frame to `encoder` from a canvas of the painter's size: all that differs if that fits the
 * budget, otherwise what matters most, in whole groups, and always something. True if nothing is
 * left over. */
bool painter_paint(struct painter *painter, struct encoder *encoder, const struct canvas *canvas,
                   struct painter_settings settings, size_t budget);

/* How many times it has cleared the screen. */
unsigned painter_clear_count(const struct painter *painter);

#endif

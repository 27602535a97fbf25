/* Remembers what the screen shows, and sends the difference from a canvas, within a budget of
 * bytes. */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include <stdbool.h>
#include <stddef.h>

#include "canvas/canvas.h"
#include "term/encoder.h"

/* How a canvas's cells become a terminal's. */
struct painter_settings {
    enum palette palette;
    int colours; /* 0, 8 or 256, and no more than the terminal has */
    bool shows_decoration;
    bool inverts_top_blocks; /* hides the gap that xterm leaves above a block glyph */
};

struct painter;

/* Its first frame starts by clearing the screen. */
struct painter *painter_new(int cols, int rows);
void painter_free(struct painter *painter);

/* Adds a frame to `encoder` from a canvas of the painter's size. The frame has every cell that
 * differs if that fits the budget. Otherwise it has the most important ones, in whole groups, and
 * at least one. True if the screen then matches the canvas. */
bool painter_paint(struct painter *painter, struct encoder *encoder, const struct canvas *canvas,
                   struct painter_settings settings, size_t budget);

/* How many times it has cleared the screen. */
unsigned painter_clear_count(const struct painter *painter);

#endif

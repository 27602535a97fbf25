/* Names for the glyphs beyond ASCII that several pictures are built from. */
#ifndef CANVAS_BLOCKS_H
#define CANVAS_BLOCKS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    HORIZONTAL_LINE = 0x2500,
    VERTICAL_LINE = 0x2502,
    UPPER_HALF = 0x2580,
    LOWER_EIGHTH = 0x2581, /* two to eight eighths follow it */
    LOWER_HALF = 0x2584,
    FULL_BLOCK = 0x2588,
    LIGHT_SHADE = 0x2591,
    MEDIUM_SHADE = 0x2592,
    DARK_SHADE = 0x2593,
    BLACK_CIRCLE = 0x25cf,
    BRAILLE_BLANK = 0x2800,
    FIRST_SEXTANT = 0x1fb00,
    LAST_SEXTANT = 0x1fb3b
};

/* Whether it is in Unicode's Block Elements: halves, eighths, quadrants and shades. */
static inline bool glyph_is_block(uint32_t glyph)
{
    return glyph >= 0x2580 && glyph <= 0x259f;
}

/* The bit to add to BRAILLE_BLANK for a dot of its 2 by 4. */
static inline uint32_t braille_bit(int x, int y)
{
    return y == 3 ? 0x40U << x : 1U << (3 * x + y);
}

#endif

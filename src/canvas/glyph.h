/* How wide characters are, and where text wraps. A glyph is a Unicode code point. */
#ifndef CANVAS_GLYPH_H
#define CANVAS_GLYPH_H

#include <stdbool.h>
#include <stdint.h>

/* A wide character, as in Chinese, is in its first cell, and this is in its second. */
enum { GLYPH_SECOND_HALF = 1 };

bool glyph_is_wide(uint32_t glyph);

/* Whether a cell that holds it is either half of a wide character. */
static inline bool glyph_is_half(uint32_t glyph)
{
    return glyph == GLYPH_SECOND_HALF || (glyph >= 0x1100 && glyph_is_wide(glyph));
}

/* Whether a glyph beyond ASCII is known to take one column. The locale is not asked, since it may
 * not be the terminal's. */
bool glyph_is_narrow(uint32_t glyph);

/* The cells that it takes in text: 1, 2 if it is wide, or 0 for an accent that follows its letter,
 * as in the names of files on macOS. Such accents are left out. */
int glyph_cells(uint32_t glyph);

/* Gives a glyph's width in columns. */
typedef double glyph_measure(uint32_t glyph);

/* The measure for a grid of cells. */
glyph_measure glyph_cell_width;

/* Both take UTF-8. */
double glyph_text_width(const char *text, glyph_measure *measure);

/* The end of the first line when the text is wrapped to `cols`: the last space that fits, or else
 * the last character that does. A line has at least one character. */
const char *glyph_line_end(const char *text, int cols, glyph_measure *measure);

#endif

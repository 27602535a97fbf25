/* A grid of character cells. Drawing outside it is clipped, so any size is safe. */
#ifndef CANVAS_CANVAS_H
#define CANVAS_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "canvas/colour.h"
#include "canvas/glyph.h"
#include "canvas/rect.h"

enum glyph_set {
    GLYPHS_ASCII,
    GLYPHS_BLOCKS,  /* what the IBM PC had: half blocks, shades and box lines */
    GLYPHS_BRAILLE, /* those and quarter blocks for fields; braille for curves */
    GLYPHS_COUNT
};

/* On a slow link, urgent cells are sent first, and decoration may be left blank. */
enum cell_priority { PRIORITY_NORMAL, PRIORITY_URGENT, PRIORITY_DECORATION };

enum ink_style { INK_BOLD = 1, INK_REVERSE = 2 };

enum { INK_GROUPS = 64 };

/* Everything about a cell but its glyph. */
struct ink {
    uint8_t fore, back;    /* enum colour */
    uint8_t style;         /* enum ink_style bits */
    unsigned priority : 2; /* enum cell_priority */
    unsigned group : 6;    /* cells that share a group other than 0 are sent in one frame */
};

struct cell {
    uint32_t glyph; /* printable; on an ASCII canvas it is ASCII, or wide */
    struct ink ink;
};

struct canvas {
    struct cell *cells;
    int cols, rows;
    int stride; /* cells from one row to the next, which in a window is more than `cols` */
    enum glyph_set glyphs;
    bool coloured;     /* if not, colours are ignored and shapes must tell things apart */
    bool shows_wide;   /* if not, a wide character is ?? */
    bool has_sextants; /* the terminal is known to draw them */
};

static inline struct ink ink(enum colour fore)
{
    return (struct ink){.fore = (uint8_t)fore};
}

static inline struct ink ink_bold(enum colour fore)
{
    return (struct ink){.fore = (uint8_t)fore, .style = INK_BOLD};
}

static inline struct ink ink_reverse(enum colour fore)
{
    return (struct ink){.fore = (uint8_t)fore, .style = INK_REVERSE};
}

static inline struct ink ink_on(enum colour fore, enum colour back)
{
    return (struct ink){.fore = (uint8_t)fore, .back = (uint8_t)back};
}

static inline struct ink ink_with_priority(struct ink base, enum cell_priority priority)
{
    base.priority = priority & 3U;
    return base;
}

static inline struct ink ink_with_group(struct ink base, int group)
{
    base.group = (unsigned)group & (INK_GROUPS - 1U);
    return base;
}

/* A blank canvas. Either side may be 0. */
struct canvas canvas_new(int cols, int rows, enum glyph_set glyphs, bool coloured);
void canvas_free(struct canvas *canvas);

/* Part of a canvas, with its own origin. It shares the cells and is not freed. */
struct canvas canvas_window(struct canvas *canvas, struct rect rect);

struct rect canvas_bounds(const struct canvas *canvas);
void canvas_clear(struct canvas *canvas);

/* Blank outside the canvas. */
struct cell canvas_get(const struct canvas *canvas, int x, int y);

/* The same, but half of a wide character that has lost its other half is blank. */
struct cell canvas_shown(const struct canvas *canvas, int x, int y);

/* A glyph that the canvas cannot hold becomes '?'. */
void canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph, struct ink ink);
void canvas_fill(struct canvas *canvas, struct rect rect, uint32_t glyph, struct ink ink);

/* Chooses between two glyphs by whether the canvas is limited to ASCII. */
uint32_t canvas_glyph(const struct canvas *canvas, char ascii, uint32_t unicode);

/* In columns, on any canvas. */
int canvas_text_width(const char *text);

/* Write UTF-8, which may be a user's, and return the column after it. */
int canvas_text(struct canvas *canvas, int x, int y, struct ink ink, const char *text);
int canvas_printf(struct canvas *canvas, int x, int y, struct ink ink, const char *format, ...)
    PRINTF_LIKE(5, 6);

void canvas_centre_text(struct canvas *canvas, int y, struct ink ink, const char *text);

/* Wraps at spaces within `rect`. Returns the rows needed, which may be more than it has. */
int canvas_paragraph(struct canvas *canvas, struct rect rect, struct ink ink, const char *text);

/* Blanks `rect`, draws a border round its edge with a title (or null), and returns the inside. */
struct rect canvas_frame(struct canvas *canvas, struct rect rect, struct ink ink,
                         const char *title);

/*
 * Colours half a cell, which is about square: `half_y` counts two to a row. The other half is
 * kept if it too is a pixel. ASCII shows the halves as " and , and both as #.
 */
void canvas_pixel(struct canvas *canvas, int x, int half_y, enum colour colour);

/* Whether pixels of different colours can be told apart. */
static inline bool canvas_has_pixels(const struct canvas *canvas)
{
    return canvas->coloured && canvas->glyphs != GLYPHS_ASCII;
}

/* A glyph whose share of ink grows with `density`, from 0 (blank) to 1. */
uint32_t canvas_shade(const struct canvas *canvas, double density);

#endif

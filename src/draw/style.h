/* How a shape looks, both in cells and in a figure. All zeros is a plain line. */
#ifndef DRAW_STYLE_H
#define DRAW_STYLE_H

#include <stdbool.h>
#include <stdint.h>

#include "canvas/colour.h"

/* What lies on top of what. A shape covers those of a lower z-order, whichever is drawn first.
 * Within one z-order the later shape covers the earlier. */
enum z_order {
    Z_BACKDROP = -3, /* fields */
    Z_GUIDE,         /* grids, limits, cursors, the previous result */
    Z_SCENERY,
    Z_DATA, /* curves and routes: the default */
    Z_WALL, /* in cells, a curve that comes too close is moved aside */
    Z_MARK, /* ends and labels */
    Z_MOVER /* also the first to be sent over a slow link */
};

enum { Z_COUNT = Z_MOVER - Z_BACKDROP + 1 };

/* Curves differ in shape, so that they can be told apart without colour. */
enum line_kind {
    LINE_PLAIN,  /* in ASCII, _.-'/\| following the slope */
    LINE_STARS,  /* in ASCII *, otherwise long dashes */
    LINE_RINGS,  /* in ASCII o, otherwise short dashes */
    LINE_PLUSES, /* in ASCII +, otherwise dashes and dots */
    LINE_DOTS,   /* for guides and ghosts */
    LINE_HEAVY,  /* in ASCII #, otherwise a thick line */
    LINE_SOLID,  /* thicker still, in blocks: for a route across a field */
    LINE_KIND_COUNT
};

struct style {
    enum colour colour;
    enum line_kind line;
    enum z_order z_order;
    char ascii; /* if not 0, the character that ASCII draws it with */
    uint32_t
        unicode; /* if not 0, the same for Unicode; a fill uses it only where it has no colour */
    bool is_bold;
    bool is_badge;      /* text or a mark on a background of its colour */
    bool is_light;      /* a curve that is never drawn in half blocks */
    bool is_decoration; /* may be left out on a slow link */
};

/* `STYLE(COLOUR_ROUTE, .line = LINE_HEAVY)` */
#define STYLE(...) ((struct style){.colour = __VA_ARGS__})

/* The style of one of several series: each differs from the next in colour and in shape. */
struct style style_of_series(int index);

/* What a field shows at one place. All zeros is nothing. */
struct field_tint {
    enum tint_kind { TINT_NONE, TINT_FLAT, TINT_RAMP, TINT_RGB } kind;
    enum colour colour; /* for TINT_RAMP, the ramp */
    double level;       /* on the ramp, from 0 to 1 */
    double light;       /* from -1 to 1: shades the colour in a figure */
    uint32_t rgb;       /* 0xRRGGBB */
    char ascii;         /* where there are no coloured pixels; a ramp has a default */
    uint32_t unicode;   /* if not 0, replaces `ascii` in Unicode */
};

static inline struct field_tint tint_none(void)
{
    return (struct field_tint){.kind = TINT_NONE};
}

static inline struct field_tint tint_flat(struct style style)
{
    return (struct field_tint){TINT_FLAT, style.colour, .ascii = style.ascii,
                               .unicode = style.unicode};
}

/* `glyphs` are the characters for its steps, or null for light ones. A level of NaN is nothing. */
struct field_tint tint_ramp(enum colour ramp, double level, const char *glyphs);

/* A pixel of a photograph. A terminal's cells show how dark it is. */
struct field_tint tint_rgb(uint8_t red, uint8_t green, uint8_t blue);

#endif

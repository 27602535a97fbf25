/* What draw.h and its back ends both need to know about shapes. */
#ifndef DRAW_SHAPES_H
#define DRAW_SHAPES_H

#include <stdbool.h>

#include "base/vec2.h"
#include "draw/style.h"

/* In cells, a disc of a smaller radius than this, in columns, is one character. */
#define DRAW_MIN_DISC_COLS 1.2

/* The part of a text that is put at a point. Rotated text reads upwards from its middle. */
enum draw_anchor { ANCHOR_LEFT, ANCHOR_MIDDLE, ANCHOR_RIGHT, ANCHOR_ROTATED /* figures only */ };

/* Something that has a colour everywhere: a map, a photograph, a surface seen along rays. */
struct draw_field {
    struct field_tint (*sample)(const void *context, struct vec2 world);
    const void *context;
    struct box extent; /* all zeros for the whole pane */
    struct point grid; /* if not 0, `extent` is an image of so many pixels, whose edges are sharp */
    bool is_costly;    /* then a cell is sampled once, and not once for each half */
    bool is_overlay;   /* what is below shows between its characters, or through it */
};

/* Solid ground seen from the side. */
struct draw_skyline {
    /* The height to draw for a strip, which should keep any peak in it; NaN where there is no
     * ground. */
    double (*height)(const void *context, double left, double right);
    const void *context;
};

/* In cells, a cell that has more than this share of its height above the ground is left empty, for
 * whatever stands on the ground. */
#define SKYLINE_CLEARANCE 0.85

#endif

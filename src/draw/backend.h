/* What draws the shapes of draw.h. Positions are in columns and rows, and are finite. */
#ifndef DRAW_BACKEND_H
#define DRAW_BACKEND_H

#include <stddef.h>

#include "canvas/canvas.h"
#include "draw/pane.h"
#include "draw/shapes.h"

/* No position or radius is greater than this. */
#define BACKEND_FARTHEST 1e6

/* What every shape is drawn with. */
struct draw_brush {
    struct drawing *drawing;
    struct rect clip;
    struct style style;
};

struct backend {
    /* The points lie in or near the clip. One whose x is NaN breaks the curve. */
    void (*curve)(const struct draw_brush *brush, const struct vec2 *points, size_t count);
    void (*rule)(const struct draw_brush *brush, struct box line);
    void (*polygon)(const struct draw_brush *brush, const struct vec2 *corners, size_t count);
    void (*box)(const struct draw_brush *brush, struct box box);
    void (*disc)(const struct draw_brush *brush, struct vec2 centre, struct vec2 radii);
    void (*mark)(const struct draw_brush *brush, struct vec2 at);
    void (*text)(const struct draw_brush *brush, struct vec2 at, enum draw_anchor anchor,
                 const char *text);
    glyph_measure *glyph_width;

    /* `where` is the field's extent, in columns and rows. */
    void (*field)(const struct pane *pane, const struct draw_field *field, struct box where);
    void (*skyline)(const struct draw_brush *brush, const struct pane *pane,
                    const struct draw_skyline *skyline);
    void (*release)(struct drawing *drawing);
};

/* The first member of each kind of drawing. */
struct drawing {
    const struct backend *backend;
    struct point size;
    struct canvas *canvas;  /* or null */
    double dots_per_column; /* see drawing_dots_per_column() */
    double sample_cols;     /* the width of a field's sample */
    double strip_cols;      /* a curve's points within this width are merged */
};

/* Its clip is the part of the pane that lies on the drawing. */
struct draw_brush brush_for(const struct pane *pane, struct style style);

/* pane_project(), limited to BACKEND_FARTHEST. */
struct vec2 backend_position(const struct pane *pane, struct vec2 world);

/* The row of the ground's surface between two columns; infinite where there is none. */
double skyline_row(const struct pane *pane, const struct draw_skyline *skyline, double left,
                   double right);

#endif

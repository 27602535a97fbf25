/*
 * Pictures described in geometry, and drawn as a terminal's cells or as a vector figure.
 *
 * Both are laid out in columns and rows, a row being twice as tall as a column is wide. Shapes are
 * drawn in a pane (draw/pane.h).
 */
#ifndef DRAW_DRAW_H
#define DRAW_DRAW_H

#include <stddef.h>

#include "base/error.h"
#include "base/vec2.h"
#include "canvas/canvas.h"
#include "draw/pane.h"
#include "draw/shapes.h"
#include "draw/style.h"

/* Draws straight onto a canvas, which must outlive it. For a figure, see draw/svg.h. */
struct drawing *drawing_on_canvas(struct canvas *canvas);
void drawing_free(struct drawing *drawing);

struct rect drawing_bounds(const struct drawing *drawing);

/* The canvas, for a picture that is better drawn cell by cell; null for a figure. */
struct canvas *drawing_canvas(const struct drawing *drawing);

static inline bool drawing_is_figure(const struct drawing *drawing)
{
    return drawing_canvas(drawing) == NULL;
}

/* How many dots of a curve fit across a column: 1 in ASCII, 2 in braille, more in a figure. */
double drawing_dots_per_column(const struct drawing *drawing);

/* In columns. */
double drawing_text_width(const struct drawing *drawing, const char *text);

/* The width in the world of one sample of a field. */
double pane_sample_width(const struct pane *pane);

/*
 * A curve given point by point. However many points it has, it keeps its peaks and costs little.
 * A point that is not finite breaks it.
 */
struct polyline {
    struct pane pane;
    struct style style;
    struct vec2 *points;
    size_t count, capacity;
    /* The latest points, which lie in one narrow vertical strip and are merged. */
    struct polyline_strip {
        struct vec2 first, lowest, highest, last;
        bool rises, is_open;
        double width;
    } strip;
};

struct polyline polyline_begin(const struct pane *pane, struct style style);
void polyline_to(struct polyline *polyline, struct vec2 world);
void polyline_break(struct polyline *polyline);

/* Goes on from the last point in another style. */
void polyline_restyle(struct polyline *polyline, struct style style);

/* Draws it, and frees its memory. */
void polyline_end(struct polyline *polyline);

void draw_polyline(const struct pane *pane, struct style style, const struct vec2 *points,
                   size_t count);
void draw_line(const struct pane *pane, struct style style, struct vec2 from, struct vec2 to);
void draw_circle(const struct pane *pane, struct style style, struct vec2 centre, double radius);

/* A rule is a horizontal or vertical line. In cells, rules of one z-order join in box-drawing
 * characters. LINE_DOTS makes it dashed. */
void draw_rule(const struct pane *pane, struct style style, struct vec2 from, struct vec2 to);

/* The four rules round a box. */
void draw_frame(const struct pane *pane, struct style style, struct box box);

/* Filled shapes. A box or a disc never vanishes, however small it is. */
void draw_polygon(const struct pane *pane, struct style style, const struct vec2 *corners,
                  size_t count);
void draw_box(const struct pane *pane, struct style style, struct box box);
void draw_disc(const struct pane *pane, struct style style, struct vec2 centre, double radius);

/*
 * The style's character at a point. A figure has the symbol that it suggests: a dot for . @ a ring
 * for o O, a cross for x X +, a star for *, a square for #, a triangle for ^ v < >; or else the
 * character itself.
 */
void draw_mark(const struct pane *pane, struct style style, struct vec2 at);

/* A letter on a background of its colour, such as the S of a start. */
void draw_badge(const struct pane *pane, enum colour colour, struct vec2 at, char letter);

/* Text, which may be a user's, with that part of it at a point. Returns its width in columns. */
double draw_label(const struct pane *pane, struct style style, struct vec2 at,
                  enum draw_anchor anchor, const char *format, ...) PRINTF_LIKE(5, 6);

/* Text at the left of the first row of `*row`, whose left edge then moves past it. */
void draw_text(struct drawing *drawing, struct rect *row, struct style style, const char *format,
               ...) PRINTF_LIKE(4, 5);

/* Wraps at spaces within `area`. Returns the rows needed, which may be more than it has. */
int draw_paragraph(struct drawing *drawing, struct rect area, struct style style, const char *text);

void draw_field(const struct pane *pane, const struct draw_field *field);

void draw_skyline(const struct pane *pane, struct style style, const struct draw_skyline *skyline);

#endif

/* What draws the shapes of draw.h. Positions are in columns and rows, and are finite. */
#ifndef DRAW_BACKEND_H
#define DRAW_BACKEND_H

#include "draw/draw.h"

/* What every shape is drawn with. */
struct brush {
    struct drawing *drawing;
    struct rect clip;
    struct style style;
};

struct backend {
    /* The points lie in or near the clip. One whose x is NaN breaks the curve. */
    void (*curve)(const struct brush *brush, const struct vec2 *points, size_t count);
    void (*rule)(const struct brush *brush, struct box line);
    void (*polygon)(const struct brush *brush, const struct vec2 *corners, size_t count);
    void (*box)(const struct brush *brush, struct box box);
    void (*disc)(const struct brush *brush, struct vec2 centre, struct vec2 radii);
    void (*mark)(const struct brush *brush, struct vec2 at);
    void (*text)(const struct brush *brush, struct vec2 at, enum anchor anchor, const char *text);
    double (*text_width)(const char *text);

    /* `where` is the field's extent, in columns and rows. */
    void (*field)(const struct pane *pane, const struct field *field, struct box where);
    void (*skyline)(const struct brush *brush, const struct pane *pane,
                    const struct skyline *skyline);
    void (*release)(struct drawing *drawing);
};

/* The first member of each kind of drawing. */
struct drawing {
    const struct backend *backend;
    struct point size;
    struct canvas *canvas; /* or null */
    double fineness;       /* see drawing_dots_per_column() */
    double sample_cols;    /* the width of a field's sample */
    double sliver_cols;    /* points closer than this across can be merged */
};

static inline struct box box_of_rect(struct rect rect)
{
    return (struct box){{rect.x, rect.y}, {rect.x + rect.cols, rect.y + rect.rows}};
}

/* The pane's area, as far as it lies on the drawing. */
struct brush brush_for(const struct pane *pane, struct style style);

/* The row of the ground's surface between two columns; infinite where there is none. */
double skyline_row(const struct pane *pane, const struct skyline *skyline, double left,
                   double right);

#endif

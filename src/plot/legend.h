/* Series of points, and the legend that names them. */
#ifndef PLOT_LEGEND_H
#define PLOT_LEGEND_H

#include <stddef.h>

#include "draw/draw.h"

/* How a series is drawn, and what the legend shows for it. */
enum series_form {
    FORM_LINE,
    FORM_MARKS,      /* draw_mark() at each point */
    FORM_HORIZONTAL, /* chart_horizontal() at `level` */
    FORM_PATCH,      /* this and the rest are only legend entries, for what the caller draws */
    FORM_DISC,
    FORM_OVERLAY, /* an overlay field */
    FORM_RAMP     /* the style's colour is a ramp */
};

/* Points are read from two fields of an array of structures; see SERIES_POINTS. */
struct plot_series {
    const char *label; /* for the legend, or null */
    struct style style;
    enum series_form form;

    const double *x, *y;
    size_t stride; /* bytes from one point to the next */
    size_t count;  /* 0 makes a legend entry for something that the caller draws */
    double y_unit; /* y is multiplied by this, unless it is 0 */

    double level;
    const char *low, *high, *glyphs; /* of a ramp: its ends, and as for tint_ramp() */
};

#define SERIES_POINTS(array, length, x_field, y_field) \
    .x = &(array)->x_field, .y = &(array)->y_field, .stride = sizeof *(array), .count = (length)

/* The columns that the labelled series take on one row. */
int legend_width(const struct drawing *drawing, const struct plot_series *series, size_t count);

/* The rows that they take in so many columns. */
int legend_rows(const struct drawing *drawing, int cols, const struct plot_series *series,
                size_t count);

/* From the top left of `area`, on as many of its rows as they need. */
void legend_draw(struct drawing *drawing, struct rect area, const struct plot_series *series,
                 size_t count);

#endif

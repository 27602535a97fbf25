/* A panel with a title, a legend, labelled axes with round ticks, and series of points. */
#ifndef PLOT_PLOT_H
#define PLOT_PLOT_H

#include <stdbool.h>
#include <stddef.h>

#include "canvas/camera.h"
#include "canvas/canvas.h"
#include "canvas/pen.h"

/* Points are read from two fields of an array of structures; see SERIES_POINTS. */
struct series {
    const char *label; /* for the legend, or null */
    enum colour colour;
    enum stroke stroke;
    uint32_t swatch; /* if not 0, the legend shows this glyph instead of the stroke */

    const double *x, *y;
    size_t stride; /* bytes from one point to the next */
    size_t count;  /* 0 makes a legend entry for something that the caller draws */
    double y_unit; /* y is multiplied by this, unless it is 0 */
};

#define SERIES_POINTS(array, length, x_field, y_field) \
    .x = &(array)->x_field, .y = &(array)->y_field, .stride = sizeof *(array), .count = (length)

struct plot {
    const char *title;   /* names the y axis and its unit: "Lean (deg)" */
    const char *x_label; /* "time (s)"; null leaves out the x axis, for a panel above another */
    const struct series *series; /* later ones are drawn on top */
    size_t series_count;
    struct box range; /* may be empty or flat */
    bool logarithmic; /* both coordinates are powers of ten, and are labelled as such */
    bool exact_range; /* y is not widened to put its ticks on evenly spaced rows */
    bool true_proportions;
    enum y_axis y_axis;      /* with true proportions */
    const struct lens *lens; /* or null */
};

/* The box round the finite points of all the series, with a little room above and below. */
struct box plot_range(const struct series *series, size_t count);

/*
 * Draws the title, legend and axes, and returns the camera of the data area, for the caller to
 * draw on. Panels of one width have their data areas lined up.
 */
struct camera plot_frame(struct canvas *canvas, struct rect area, const struct plot *plot);

/* Every point counts, so that peaks survive however many there are. */
void plot_series(struct canvas *canvas, const struct camera *camera, const struct series *series);

/* The frame, then each series. */
struct camera plot_draw(struct canvas *canvas, struct rect area, const struct plot *plot);

/* A level line, such as a limit, and an upright one, such as the time: on blank cells only. */
void plot_level(struct canvas *canvas, const struct camera *camera, double y, enum colour colour);
void plot_cursor(struct canvas *canvas, const struct camera *camera, double x);

/* The labelled series on one row, as many as fit. Returns the columns used. */
int plot_legend(struct canvas *canvas, struct rect row, const struct series *series, size_t count);

#endif

/* A panel with a heading, a legend, labelled axes with round ticks, and series of points. */
#ifndef PLOT_CHART_H
#define PLOT_CHART_H

#include <stdbool.h>
#include <stddef.h>

#include "draw/draw.h"
#include "plot/legend.h"

struct chart {
    const char *y_label; /* with its unit: "Lean (deg)". In cells it heads the panel. */
    const char *x_label; /* "time (s)"; null leaves out the x axis, for a panel above another */
    const char *title;   /* more to say in the heading, or null */
    const struct plot_series *series; /* later ones are drawn on top */
    size_t series_count;
    struct box range;  /* all zeros for that of the series; may be empty or flat */
    bool log_x, log_y; /* the range and the points are still the values themselves */
    bool exact_range;  /* y is not widened to put its ticks on evenly spaced rows */
    bool true_proportions;
    bool is_map;        /* with true proportions: the axes keep close round the range */
    bool counts_cells;  /* ticks are whole numbers */
    enum y_axis y_axis; /* with true proportions */
    const struct camera_viewport *viewport; /* or null */
};

/* The box round the finite points of all the series, with a little room above and below. */
struct box chart_range(const struct plot_series *series, size_t count);

/*
 * Draws the heading, legend, axes and series, and returns the pane of the data, for the caller to
 * add to. Panels of one width have their data lined up.
 */
struct pane chart_draw(struct drawing *drawing, struct rect area, const struct chart *chart);

/* The area that chart_draw() would give to the data. */
struct rect chart_data_area(const struct drawing *drawing, struct rect area,
                            const struct chart *chart);

void chart_series(const struct pane *pane, const struct plot_series *series);

/* Guides behind the data: a horizontal line, such as a limit, and a vertical one, such as the time.
 */
void chart_horizontal(const struct pane *pane, enum colour colour, double y);
void chart_vertical(const struct pane *pane, enum colour colour, double x);

#endif

/* The lines, ticks and numbers beside a pane. */
#ifndef PLOT_AXES_H
#define PLOT_AXES_H

#include "draw/draw.h"
#include "plot/ticks.h"

struct plot_axis {
    struct ticks ticks;
    double unit;      /* of the ticks, in the camera's own; 0 for 1 */
    const char *name; /* or null */
};

/* The columns that the numbers of a y axis take. */
int axis_label_cols(const struct drawing *drawing, const struct ticks *ticks);

/*
 * Draws to the left of `frame`, which is the pane's area or a part of it, and no further than the
 * column `left`. In cells the name is left to the caller.
 */
void axis_draw_y(const struct pane *pane, struct rect frame, const struct plot_axis *axis,
                 int left);

/* Draws in so many rows below `frame`: 2, or in cells 1, which sets the numbers into the line. */
void axis_draw_x(const struct pane *pane, struct rect frame, const struct plot_axis *axis,
                 int rows);

/* In a figure: a border round `frame`, and faint lines at the ticks of those axes that are given.
 */
void axes_draw_grid(const struct pane *pane, struct rect frame, const struct plot_axis *x,
                    const struct plot_axis *y);

#endif

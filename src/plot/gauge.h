/* A bar that shows one quantity in a game. Places are shares of its length, from 0 to 1. */
#ifndef PLOT_GAUGE_H
#define PLOT_GAUGE_H

#include "canvas/canvas.h"

/* Draws the empty bar along `row`, and fills each cell that the span between two places meets. */
void gauge_draw(struct canvas *canvas, struct rect row, double from, double to, struct ink fill);

/* Marks a level on the bar, unless it is past the end. */
void gauge_draw_mark(struct canvas *canvas, struct rect row, double at);

#endif

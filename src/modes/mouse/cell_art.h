/* A mouse's maze drawn in characters. */
#ifndef MODES_MOUSE_CELL_ART_H
#define MODES_MOUSE_CELL_ART_H

#include "canvas/canvas.h"
#include "modes/mouse/moment.h"

/* Draws with `pitch` columns and rows to a cell, and the top left post at `origin`. At one row to a
 * cell, the wall below a cell is drawn as an underscore in it. */
void mouse_paint(const struct mouse_moment *moment, struct canvas *canvas, struct point pitch,
                 struct point origin);

/* Says what the walls look like at that pitch. */
void mouse_paint_legend(struct canvas *canvas, int y, struct point pitch);

#endif

/* Block glyphs as a grid of solid dots, as fine as the canvas has: halves, quadrants or sextants.
 */
#ifndef CANVAS_MOSAIC_H
#define CANVAS_MOSAIC_H

#include "base/vec2.h"
#include "canvas/canvas.h"

/* Dots across and down one cell of a canvas that is not ASCII: 1x2, 2x2 or 2x3. */
struct point mosaic_grid(const struct canvas *canvas);

/* `dots` has a bit for each dot of the cell, in reading order from the lowest bit. */
uint32_t mosaic_glyph(struct point grid, unsigned dots);

/*
 * Adds dots to a cell. It has one colour besides its background, so the dots that were there are
 * kept only if they have the same colour, or if there is no colour.
 */
void mosaic_put(struct canvas *canvas, int x, int y, unsigned dots, struct ink ink);

#endif

/* The back end that draws a figure, as SVG. */
#ifndef DRAW_SVG_H
#define DRAW_SVG_H

#include <stdio.h>

#include "draw/draw.h"

/* A white sheet of that many pixels. Its text grows with it, so it has about 110 by 36 cells. */
struct drawing *drawing_for_figure(struct point pixels);

/* A figure that lies exactly over so many of a terminal's cells, each of so many pixels. */
struct drawing *drawing_for_screen(struct point cells, struct point cell);

/* Writes what has been drawn, after which it can only be freed. A failure shows in ferror(). */
void svg_write(struct drawing *drawing, const char *title, FILE *out);

#endif

/* Prints a canvas as lines of text. */
#ifndef CANVAS_WRITER_H
#define CANVAS_WRITER_H

#include <stdio.h>

#include "canvas/canvas.h"

/* Trailing blanks are dropped. `colours` is how many the reader has, if the canvas is coloured. */
void canvas_write(const struct canvas *canvas, enum palette palette, int colours, FILE *out);

#endif

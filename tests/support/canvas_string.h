/* A canvas as text, for tests to compare. */
#ifndef SUPPORT_CANVAS_STRING_H
#define SUPPORT_CANVAS_STRING_H

#include "canvas/canvas.h"

/* The glyphs alone, without the blanks that end a row. The caller frees it. */
char *canvas_to_string(const struct canvas *canvas);

#endif

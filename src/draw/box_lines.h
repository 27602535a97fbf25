/* Box-drawing characters, by the ways in which lines leave a cell. */
#ifndef DRAW_BOX_LINES_H
#define DRAW_BOX_LINES_H

#include "canvas/canvas.h"

enum box_arm { BOX_UP = 1, BOX_RIGHT = 2, BOX_DOWN = 4, BOX_LEFT = 8, BOX_ALL = 15 };

/* `arms` has bits of enum box_arm; with none it is a post. ASCII has - | and +. */
uint32_t box_line_glyph(const struct canvas *canvas, unsigned arms, bool is_bold);

#endif

/* The menu's own art. */
#ifndef MODES_MENU_LOGO_H
#define MODES_MENU_LOGO_H

#include "canvas/canvas.h"

enum { LOGO_COLS = 56, LOGO_ROWS = 3 };

/* Centred, from the top row. With less room than that, it is one line of text. */
void logo_draw(struct canvas *canvas);

/* Samples of the glyphs and colours in use, by which to choose them. */
void logo_draw_test_card(struct canvas *canvas);

#endif

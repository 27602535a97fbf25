/* The still pictures: the title with its legend, and the menu's poster. Any size is safe. */
#ifndef MODES_CENTIPEDE_TITLE_H
#define MODES_CENTIPEDE_TITLE_H

#include "canvas/canvas.h"

void centipede_draw_title(struct canvas *canvas);
void centipede_draw_poster(struct canvas *canvas);

#endif

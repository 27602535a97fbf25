/* Figures at three or four columns to a cell: half-block pixels, or two lines of ASCII. */
#ifndef MODES_CENTIPEDE_LARGE_SPRITES_H
#define MODES_CENTIPEDE_LARGE_SPRITES_H

#include "modes/centipede/figure.h"

/* The same in every glyph set. Every sprite is `scale` half lines tall. */
int large_sprite_width(enum sprite sprite, int scale);

/* Its top left corner goes in column `x`, at `half_y` half lines from the top. */
void large_sprite_draw(struct canvas *canvas, int x, int half_y, const struct figure *figure,
                       int scale);

#endif

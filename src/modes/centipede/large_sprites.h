/* Figures at three columns to a cell or more: pixel art, or one or two lines of ASCII. */
#ifndef MODES_CENTIPEDE_LARGE_SPRITES_H
#define MODES_CENTIPEDE_LARGE_SPRITES_H

#include "modes/centipede/figure.h"
#include "modes/centipede/layout.h"

/* In columns. */
int large_sprite_width(const struct canvas *canvas, enum sprite sprite, struct cell_size cell);

/* Its top left corner goes in column `x`, as near to `top` lines down as the glyphs allow. */
void large_sprite_draw(struct canvas *canvas, int x, double top, const struct figure *figure,
                       struct cell_size cell);

#endif

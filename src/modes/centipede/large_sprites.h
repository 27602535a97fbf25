/* Sprites for cells of three columns or more: pixel art, or one or two lines of ASCII. */
#ifndef MODES_CENTIPEDE_LARGE_SPRITES_H
#define MODES_CENTIPEDE_LARGE_SPRITES_H

#include "modes/centipede/layout.h"
#include "modes/centipede/sprite.h"

/* The width in columns. */
int large_sprite_width(const struct canvas *canvas, enum sprite_kind kind,
                       struct centipede_cell_size cell);

/* Its top left corner goes in column `x`, as near to `top` lines down as the glyphs allow. */
void large_sprite_draw(struct canvas *canvas, int x, double top, const struct sprite *sprite,
                       struct centipede_cell_size cell);

#endif

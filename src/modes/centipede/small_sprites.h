/* Sprites as characters, one line tall. */
#ifndef MODES_CENTIPEDE_SMALL_SPRITES_H
#define MODES_CENTIPEDE_SMALL_SPRITES_H

#include "modes/centipede/sprite.h"

int small_sprite_width(enum sprite_kind kind);

/* The glyph that looks like this one facing the other way. */
uint32_t sprite_mirror(uint32_t glyph);

/*
 * Draws at a cell of the canvas. `is_high` says that the sprite is in the upper half of the line.
 */
void small_sprite_draw(struct canvas *canvas, int x, int y, const struct sprite *sprite,
                       bool is_high);

/* A mushroom on a line that shows two rows: a small mark, in the left of its two columns for the
 * upper row and in the right for the lower. */
void small_sprite_draw_folded(struct canvas *canvas, int x, int y, const struct sprite *sprite,
                              bool is_high);

#endif

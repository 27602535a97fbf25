/* Figures as characters, one line tall. */
#ifndef MODES_CENTIPEDE_SPRITES_H
#define MODES_CENTIPEDE_SPRITES_H

#include "modes/centipede/figure.h"

int sprite_width(enum sprite sprite);

/* The glyph that looks like this one facing the other way. */
uint32_t sprite_mirror(uint32_t glyph);

/* Ignores the figure's own position, but for whether it `is_high` in its line. */
void sprite_draw(struct canvas *canvas, int x, int y, const struct figure *figure, bool is_high);

/* A mushroom on a line that shows two rows: a small mark, in the left of its two columns for the
 * upper row and in the right for the lower. */
void sprite_draw_folded(struct canvas *canvas, int x, int y, const struct figure *figure,
                        bool is_high);

#endif

/* Figures as characters, one line tall. */
#ifndef MODES_CENTIPEDE_SPRITES_H
#define MODES_CENTIPEDE_SPRITES_H

#include "modes/centipede/figure.h"

/* On a folded line, which of its two rows the figure is in. */
enum height { HEIGHT_WHOLE, HEIGHT_HIGH, HEIGHT_LOW };

int sprite_width(enum sprite sprite);

/* Ignores the figure's own position. */
void sprite_draw(struct canvas *canvas, int x, int y, const struct figure *figure,
                 enum height height);

#endif

/* Figures as half-block pixels, three or four to the side of a cell. */
#ifndef MODES_CENTIPEDE_PIXEL_ART_H
#define MODES_CENTIPEDE_PIXEL_ART_H

#include "modes/centipede/figure.h"

/* Every sprite is `scale` pixels tall. */
int pixel_art_width(enum sprite sprite, int scale);

/* Its top left pixel goes in column `x`, at `half_y` half lines from the top. */
void pixel_art_draw(struct canvas *canvas, int x, int half_y, const struct figure *figure,
                    int scale);

#endif

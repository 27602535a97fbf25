/* The large sprites, as dots. Each set is drawn for one size of the game's cell. */
#ifndef MODES_CENTIPEDE_PIXEL_ART_H
#define MODES_CENTIPEDE_PIXEL_ART_H

#include "base/vec2.h"
#include "modes/centipede/sprite.h"

enum { PIXEL_ART_MOST_ROWS = 5 };

struct pixel_art {
    struct point cell; /* dots across and down */
    /* # is a dot. Poses stand side by side with a space between, and face right. */
    const char *rows[SPRITE_COUNT][PIXEL_ART_MOST_ROWS];
};

/* The set that needs least stretching to fill a cell of that many dots. */
const struct pixel_art *pixel_art_for(struct point cell);

#endif

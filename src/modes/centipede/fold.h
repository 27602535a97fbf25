/* Mushrooms and segments on a line that shows two rows of the field. */
#ifndef MODES_CENTIPEDE_FOLD_H
#define MODES_CENTIPEDE_FOLD_H

#include "modes/centipede/figure.h"

/* What is in one row of one character. All zero is nothing. */
struct half {
    uint8_t is_taken;
    uint8_t is_right; /* the second of the figure's two characters */
    uint8_t sprite, colour, priority;
};

/* Other figures keep their shape, and take the whole line. */
static inline bool fold_takes(enum sprite sprite)
{
    return sprite <= SPRITE_HEAD;
}

struct half fold_half(const struct figure *figure, bool is_right);

/* Leaves the cell alone if both halves are empty. */
void fold_draw(struct canvas *canvas, int x, int y, struct half high, struct half low);

#endif

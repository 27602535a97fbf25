/* Mushrooms and segments on lines that each show two rows of the field. */
#ifndef MODES_CENTIPEDE_FOLD_H
#define MODES_CENTIPEDE_FOLD_H

#include "modes/centipede/figure.h"
#include "sim/centipede/mushrooms.h"

enum { FOLD_COLS = 2 * FIELD_COLUMNS, FOLD_HALVES = FIELD_ROWS + 2 };

/* What is in the upper and the lower half of each character. All zero is an empty field. */
struct fold {
    struct half {
        uint8_t part;     /* of a figure, if any */
        uint8_t quarters; /* that have ink: 1 is the left and 2 the right */
        uint8_t sprite, colour, priority;
    } halves[FOLD_HALVES][FOLD_COLS];
};

/* Other figures keep their shape, and take the whole line. */
static inline bool fold_takes(enum sprite sprite)
{
    return sprite <= SPRITE_HEAD;
}

/*
 * Draws a figure from column `left`, at `half_y` half lines from the top. Where there are quarter
 * blocks, its stem or legs hang into the half line below, behind anything that is there.
 */
void fold_draw(struct fold *fold, struct canvas *canvas, int left, int half_y,
               const struct figure *figure);

#endif

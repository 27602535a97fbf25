/* Places figures on the field in whichever form its layout calls for: whole, folded or large. */
#ifndef MODES_CENTIPEDE_STAGE_H
#define MODES_CENTIPEDE_STAGE_H

#include "modes/centipede/fold.h"
#include "modes/centipede/layout.h"
#include "sim/centipede/mushrooms.h"

struct stage {
    struct canvas canvas; /* the field alone */
    struct layout layout;
    struct half halves[FIELD_ROWS + 1][FIELD_COLUMNS * LAYOUT_TEXT_SCALE];
};

/* Draws the walls round an empty field. */
void stage_open(struct stage *stage, struct canvas *canvas, const struct layout *layout);

/* A later figure covers an earlier one. */
void stage_show(struct stage *stage, struct figure figure);

/* Centres ASCII text on a point of the field, or as near as keeps all of it inside. */
void stage_label(struct stage *stage, int x, int y, struct ink ink, const char *text);

#endif

/* Draws sprites on the field in whichever form its layout calls for: small, folded or large. */
#ifndef MODES_CENTIPEDE_PLAYFIELD_H
#define MODES_CENTIPEDE_PLAYFIELD_H

#include "modes/centipede/layout.h"
#include "modes/centipede/sprite.h"

struct playfield {
    struct canvas screen;
    struct canvas canvas; /* the field alone */
    struct centipede_layout layout;
};

/* Draws the walls round an empty field. */
void playfield_open(struct playfield *playfield, struct canvas *canvas,
                    const struct centipede_layout *layout);

/* Where two rows of segments share a folded line, half a segment showing from under another would
 * look torn. This moves the lower row by a column, so that whole ones are covered. */
void playfield_align(const struct playfield *playfield, struct sprite *sprites, int count);

/* A later sprite covers an earlier one. */
void playfield_show(struct playfield *playfield, struct sprite sprite);

/* Centres ASCII text on a point of the field, or as near as keeps all of it inside. */
void playfield_label(struct playfield *playfield, int x, int y, struct ink ink, const char *text);

/* An arrow in the wall behind a sprite, level with it and pointing the way that it faces. */
void playfield_mark_wall(struct playfield *playfield, struct sprite sprite);

#endif

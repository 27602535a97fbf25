/* One thing to be shown, described apart from any way of drawing it. */
#ifndef MODES_CENTIPEDE_FIGURE_H
#define MODES_CENTIPEDE_FIGURE_H

#include "canvas/canvas.h"

enum sprite {
    SPRITE_MUSHROOM,
    SPRITE_POISONED,
    SPRITE_BODY,
    SPRITE_HEAD,
    SPRITE_SPIDER,
    SPRITE_FLEA,
    SPRITE_SCORPION,
    SPRITE_GUN,
    SPRITE_SHOT,
    SPRITE_BURST,
    SPRITE_COUNT
};

enum { SPRITE_POSES = 4 };

struct figure {
    enum sprite sprite;
    int x, y; /* its centre, in the game's pixels */
    int pose; /* a mushroom's hits taken, a burst's age, or 0 and 1 as a creature walks */
    bool faces_left;
    enum colour colour;
    enum colour trim; /* of stems, legs and eyes, where there is room for them */
    enum priority priority;
};

/* At rest and facing right, in the colours of a wave. */
struct figure figure_new(enum sprite sprite, int wave, int x, int y);

#endif

/* One thing to be shown, described apart from any way of drawing it. */
#ifndef MODES_CENTIPEDE_FIGURE_H
#define MODES_CENTIPEDE_FIGURE_H

#include "canvas/canvas.h"
#include "sim/centipede/creatures.h"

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
    enum priority priority;
    int group; /* shared by the segments of a chain; see struct ink */
};

/* At rest and facing right, in the colours of a wave. */
struct figure figure_new(enum sprite sprite, int wave, int x, int y);

enum sprite sprite_of(enum creature_kind kind);

static inline struct ink figure_ink(const struct figure *figure)
{
    return ink_with_group(ink_with_priority(ink(figure->colour), figure->priority), figure->group);
}

static inline bool sprite_is_mushroom(enum sprite sprite)
{
    return sprite == SPRITE_MUSHROOM || sprite == SPRITE_POISONED;
}

static inline bool sprite_is_segment(enum sprite sprite)
{
    return sprite == SPRITE_BODY || sprite == SPRITE_HEAD;
}

#endif

/* One thing to be shown, independent of the size and the glyphs with which it is drawn. */
#ifndef MODES_CENTIPEDE_SPRITE_H
#define MODES_CENTIPEDE_SPRITE_H

#include "canvas/canvas.h"
#include "sim/centipede/creatures.h"

enum sprite_kind {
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

struct sprite {
    enum sprite_kind kind;
    int x, y; /* its centre, in the game's pixels */
    int pose; /* a mushroom's hits taken, a burst's age, or 0 and 1 as a creature walks */
    bool faces_left;
    enum colour colour;
    enum cell_priority priority;
    int group; /* shared by the segments of a chain; see struct ink */
};

/* At rest and facing right, in the colours of a wave. */
struct sprite sprite_new(enum sprite_kind kind, int wave, int x, int y);

enum sprite_kind sprite_kind_of(enum creature_kind kind);

static inline struct ink sprite_ink(const struct sprite *sprite)
{
    return ink_with_group(ink_with_priority(ink(sprite->colour), sprite->priority), sprite->group);
}

static inline bool sprite_is_mushroom(enum sprite_kind kind)
{
    return kind == SPRITE_MUSHROOM || kind == SPRITE_POISONED;
}

static inline bool sprite_is_segment(enum sprite_kind kind)
{
    return kind == SPRITE_BODY || kind == SPRITE_HEAD;
}

#endif

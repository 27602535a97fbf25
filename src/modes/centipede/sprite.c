#include "modes/centipede/sprite.h"

#include "base/memory.h"

/*
 * Within a scheme the first four differ on a terminal of eight colours too, and in the colour-blind
 * palette one kind of mushroom is warm and the other cool. What moves has the hues that take fewest
 * bytes, and mushrooms are muted so that it stands out from them.
 */
static const struct scheme {
    enum colour body, head, mushroom, poison, pest;
} schemes[] = {
    {COLOUR_GREEN, COLOUR_YELLOW, COLOUR_RED, COLOUR_VIOLET, COLOUR_CYAN},
    {COLOUR_MAGENTA, COLOUR_YELLOW, COLOUR_TEAL, COLOUR_RED, COLOUR_GREEN},
    {COLOUR_CYAN, COLOUR_RED, COLOUR_VIOLET, COLOUR_YELLOW, COLOUR_GREEN},
    {COLOUR_YELLOW, COLOUR_MAGENTA, COLOUR_BLUE, COLOUR_RED, COLOUR_GREEN},
    {COLOUR_GREEN, COLOUR_MAGENTA, COLOUR_TEAL, COLOUR_YELLOW, COLOUR_RED},
    {COLOUR_RED, COLOUR_CYAN, COLOUR_VIOLET, COLOUR_YELLOW, COLOUR_GREEN},
    {COLOUR_CYAN, COLOUR_YELLOW, COLOUR_RED, COLOUR_LIME, COLOUR_MAGENTA},
    {COLOUR_MAGENTA, COLOUR_GREEN, COLOUR_BLUE, COLOUR_YELLOW, COLOUR_CYAN},
    {COLOUR_YELLOW, COLOUR_MAGENTA, COLOUR_TEAL, COLOUR_RED, COLOUR_GREEN},
    {COLOUR_GREEN, COLOUR_MAGENTA, COLOUR_BLUE, COLOUR_ORANGE, COLOUR_CYAN},
    {COLOUR_YELLOW, COLOUR_GREEN, COLOUR_VIOLET, COLOUR_RED, COLOUR_CYAN},
    {COLOUR_MAGENTA, COLOUR_CYAN, COLOUR_BLUE, COLOUR_ORANGE, COLOUR_RED},
    {COLOUR_CYAN, COLOUR_RED, COLOUR_VIOLET, COLOUR_ORANGE, COLOUR_GREEN},
    {COLOUR_YELLOW, COLOUR_CYAN, COLOUR_RED, COLOUR_LIME, COLOUR_MAGENTA},
};

struct sprite sprite_new(enum sprite_kind kind, int wave, int x, int y)
{
    const struct scheme *scheme = &schemes[(size_t)(wave - 1) % COUNT_OF(schemes)];
    /* The gun and its shots move most, and the default colour costs least to send. */
    const enum colour colours[SPRITE_COUNT] = {
        [SPRITE_MUSHROOM] = colour_muted(scheme->mushroom),
        [SPRITE_POISONED] = colour_muted(scheme->poison),
        [SPRITE_BODY] = scheme->body,
        [SPRITE_HEAD] = scheme->head,
        [SPRITE_SPIDER] = scheme->pest,
        [SPRITE_FLEA] = scheme->pest,
        [SPRITE_SCORPION] = scheme->poison,
        [SPRITE_GUN] = COLOUR_DEFAULT,
        [SPRITE_SHOT] = COLOUR_DEFAULT,
        [SPRITE_BURST] = COLOUR_YELLOW,
    };
    return (struct sprite){kind, x, y, .colour = colours[kind]};
}

enum sprite_kind sprite_kind_of(enum creature_kind kind)
{
    static const enum sprite_kind sprites[] = {
        [CREATURE_HEAD] = SPRITE_HEAD,         [CREATURE_BODY] = SPRITE_BODY,
        [CREATURE_SPIDER] = SPRITE_SPIDER,     [CREATURE_FLEA] = SPRITE_FLEA,
        [CREATURE_SCORPION] = SPRITE_SCORPION,
    };
    return sprites[kind];
}

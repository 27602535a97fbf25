#include "modes/centipede/figure.h"

#include "base/memory.h"

/*
 * Within a scheme the first four differ on a terminal of eight colours too, and in the colour-blind
 * palette one kind of mushroom is warm and the other cool. What moves has the hues that take fewest
 * bytes.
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

struct figure figure_new(enum sprite sprite, int wave, int x, int y)
{
    const struct scheme *scheme = &schemes[(size_t)(wave - 1) % COUNT_OF(schemes)];
    /* The gun and its shots move most, and the default colour costs least to send. */
    const enum colour colours[SPRITE_COUNT][2] = {
        [SPRITE_MUSHROOM] = {scheme->mushroom, COLOUR_CREAM},
        [SPRITE_POISONED] = {scheme->poison, COLOUR_CREAM},
        [SPRITE_BODY] = {scheme->body, scheme->head},
        [SPRITE_HEAD] = {scheme->head, scheme->body},
        [SPRITE_SPIDER] = {scheme->pest, COLOUR_CREAM},
        [SPRITE_FLEA] = {scheme->pest, COLOUR_CREAM},
        [SPRITE_SCORPION] = {scheme->poison, COLOUR_CREAM},
        [SPRITE_GUN] = {COLOUR_DEFAULT, COLOUR_RED},
        [SPRITE_SHOT] = {COLOUR_DEFAULT, COLOUR_DEFAULT},
        [SPRITE_BURST] = {COLOUR_YELLOW, COLOUR_ORANGE},
    };
    return (struct figure){sprite, x, y, .colour = colours[sprite][0], .trim = colours[sprite][1]};
}

/* Colours by purpose, and the palettes that turn them into a terminal's numbers. */
#ifndef CANVAS_COLOUR_H
#define CANVAS_COLOUR_H

#include <stdint.h>

enum { COLOUR_RAMP_STEPS = 8, COLOUR_SERIES_COUNT = 6 };

enum colour {
    COLOUR_DEFAULT, /* the terminal's own text, or its background */
    COLOUR_FAINT,   /* axes, guides, hints, the previous result */
    COLOUR_ACCENT,  /* titles, keys, the selection, the time cursor */
    COLOUR_GOOD,
    COLOUR_WARNING,
    COLOUR_BAD,

    COLOUR_WALL,
    COLOUR_GROUND,
    COLOUR_ROUTE,
    COLOUR_START,
    COLOUR_GOAL,
    COLOUR_REACHED,
    COLOUR_BODY, /* the ball or the hoop */

    /* Hues, for games that change their scheme. */
    COLOUR_RED,
    COLOUR_ORANGE,
    COLOUR_YELLOW,
    COLOUR_LIME,
    COLOUR_GREEN,
    COLOUR_TEAL,
    COLOUR_CYAN,
    COLOUR_BLUE,
    COLOUR_VIOLET,
    COLOUR_MAGENTA,
    COLOUR_PINK,
    COLOUR_CREAM,

    COLOUR_MUTED,                                      /* see colour_muted() */
    COLOUR_SERIES = 2 * COLOUR_MUTED - COLOUR_RED,     /* see colour_series() */
    COLOUR_HEAT = COLOUR_SERIES + COLOUR_SERIES_COUNT, /* ramp from slow to fast */
    COLOUR_RELIEF = COLOUR_HEAT + COLOUR_RAMP_STEPS,   /* ramp from valley to peak */
    COLOUR_SHADE = COLOUR_RELIEF + COLOUR_RAMP_STEPS,  /* ramp of greys, from least ink to most */
    COLOUR_COUNT = COLOUR_SHADE + COLOUR_RAMP_STEPS
};

/* The standard palette can be read on a dark or a light background. */
enum palette { PALETTE_STANDARD, PALETTE_LIGHT, PALETTE_COLOUR_BLIND, PALETTE_COUNT };

/* One of the hues, nearer to the background: for scenery. */
enum colour colour_muted(enum colour hue);

enum colour colour_series(int index);

/* The step of a ramp for a fraction from 0 to 1; beyond that, its end. */
enum colour colour_on_ramp(enum colour ramp, double fraction);

/* The number of a colour on a terminal that has `colours` of them, or -1 for its default. */
int palette_lookup(enum palette palette, enum colour colour, int colours);

/* 0xRRGGBB for one of those numbers, as xterm has them. */
uint32_t palette_rgb(int number);

#endif

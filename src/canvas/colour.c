#include "canvas/colour.h"

#include <stdint.h>

#include "base/maths.h"

/* A colour's number in each palette on a 256-colour terminal, and on one that has 8. */
struct colour_numbers {
    int16_t in_palette[PALETTE_COUNT];
    int16_t basic;
};

enum { NONE = -1, RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

/*
 * Numbers under 16 follow the terminal's theme and take fewest bytes, so games use them where they
 * can. The colour-blind palette keeps to the blues, oranges and purples of Okabe and Ito.
 */
static const struct colour_numbers numbers[COLOUR_COUNT] = {
    [COLOUR_DEFAULT] = {{NONE, NONE, NONE}, NONE},
    [COLOUR_FAINT] = {{244, 244, 244}, NONE},
    [COLOUR_ACCENT] = {{37, 24, 39}, CYAN},
    [COLOUR_GOOD] = {{34, 28, 33}, GREEN},
    [COLOUR_WARNING] = {{172, 130, 178}, YELLOW},
    [COLOUR_BAD] = {{197, 160, 202}, RED},
    [COLOUR_WALL] = {{67, 60, 245}, BLUE},
    [COLOUR_GROUND] = {{101, 137, 244}, GREEN},
    [COLOUR_ROUTE] = {{208, 166, 208}, YELLOW},
    [COLOUR_START] = {{34, 28, 33}, GREEN},
    [COLOUR_GOAL] = {{197, 160, 169}, RED},
    [COLOUR_REACHED] = {{36, 73, 74}, CYAN},
    [COLOUR_BODY] = {{202, 166, 208}, RED},

    [COLOUR_RED] = {{9, 160, 202}, RED},
    [COLOUR_ORANGE] = {{208, 166, 214}, YELLOW},
    [COLOUR_YELLOW] = {{3, 136, 220}, YELLOW},
    [COLOUR_LIME] = {{76, 64, 39}, GREEN},
    [COLOUR_GREEN] = {{2, 28, 36}, GREEN},
    [COLOUR_TEAL] = {{36, 30, 73}, CYAN},
    [COLOUR_CYAN] = {{6, 31, 81}, CYAN},
    [COLOUR_BLUE] = {{33, 26, 33}, BLUE},
    [COLOUR_VIOLET] = {{135, 92, 105}, MAGENTA},
    [COLOUR_MAGENTA] = {{13, 127, 169}, MAGENTA},
    [COLOUR_PINK] = {{205, 162, 175}, MAGENTA},
    [COLOUR_CREAM] = {{179, 94, 180}, YELLOW},

    [COLOUR_MUTED] = {{131, 174, 130}, RED},
    {{130, 179, 136}, YELLOW},
    {{136, 179, 136}, YELLOW},
    {{64, 108, 31}, GREEN},
    {{28, 108, 30}, GREEN},
    {{30, 109, 66}, CYAN},
    {{31, 110, 67}, CYAN},
    {{25, 110, 25}, BLUE},
    {{97, 140, 61}, MAGENTA},
    {{96, 176, 96}, MAGENTA},
    {{132, 175, 132}, MAGENTA},
    {{101, 144, 101}, YELLOW},

    [COLOUR_SERIES] = {{33, 26, 33}, CYAN},
    {{208, 166, 208}, YELLOW},
    {{34, 28, 36}, GREEN},
    {{170, 127, 169}, MAGENTA},
    {{197, 160, 178}, RED},
    {{37, 30, 74}, BLUE},

    [COLOUR_HEAT] = {{63, 20, 26}, BLUE},
    {{33, 26, 32}, BLUE},
    {{38, 31, 74}, CYAN},
    {{36, 29, 109}, CYAN},
    {{70, 64, 144}, GREEN},
    {{178, 136, 179}, YELLOW},
    {{208, 166, 214}, YELLOW},
    {{196, 160, 202}, RED},

    [COLOUR_RELIEF] = {{23, 23, 24}, BLUE},
    {{29, 29, 25}, CYAN},
    {{35, 28, 67}, GREEN},
    {{71, 64, 103}, GREEN},
    {{107, 100, 138}, YELLOW},
    {{143, 136, 173}, YELLOW},
    {{179, 130, 179}, RED},
    {{181, 95, 221}, MAGENTA},

    [COLOUR_SHADE] = {{238, 253, 238}, NONE},
    {{239, 251, 239}, NONE},
    {{241, 249, 241}, NONE},
    {{242, 247, 242}, NONE},
    {{244, 245, 244}, NONE},
    {{245, 243, 245}, NONE},
    {{247, 241, 247}, NONE},
    {{249, 239, 249}, NONE},
};

enum colour colour_muted(enum colour hue)
{
    return (enum colour)(COLOUR_MUTED + (hue - COLOUR_RED));
}

enum colour colour_series(int index)
{
    return (enum colour)(COLOUR_SERIES + index % COLOUR_SERIES_COUNT);
}

enum colour colour_on_ramp(enum colour ramp, double fraction)
{
    const int step = clamp_int(floor_int(fraction * COLOUR_RAMP_STEPS), 0, COLOUR_RAMP_STEPS - 1);
    return (enum colour)((int)ramp + step);
}

int palette_lookup(enum palette palette, enum colour colour, int colours)
{
    if (colours >= 256)
        return numbers[colour].in_palette[palette];
    const int basic = colours >= 8 ? numbers[colour].basic : NONE;
    if (palette == PALETTE_COLOUR_BLIND && basic == GREEN)
        return CYAN;
    return palette == PALETTE_LIGHT && basic == YELLOW ? MAGENTA : basic;
}

uint32_t palette_rgb(int number)
{
    static const uint32_t themed[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                      0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                      0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    if (number < 16)
        return themed[max_int(number, 0)];
    if (number >= 232)
        return 0x010101U * (uint32_t)(8 + 10 * (number - 232));
    number -= 16;
    return levels[number / 36] << 16 | levels[number / 6 % 6] << 8 | levels[number % 6];
}

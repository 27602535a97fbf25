/* Opaque colours as points in space, and plain words for them. */
#ifndef FORMATS_MAZE_PICTURE_RGB_H
#define FORMATS_MAZE_PICTURE_RGB_H

#include <stddef.h>

#include "formats/image/image.h"

struct rgb {
    double red, green, blue; /* from 0 to 255 */
};

static inline struct rgb rgb_of(struct pixel pixel)
{
    return (struct rgb){pixel.red, pixel.green, pixel.blue};
}

/* a + factor b */
static inline struct rgb rgb_along(struct rgb a, struct rgb b, double factor)
{
    return (struct rgb){a.red + factor * b.red, a.green + factor * b.green,
                        a.blue + factor * b.blue};
}

static inline struct rgb rgb_sub(struct rgb a, struct rgb b)
{
    return rgb_along(a, b, -1.0);
}

static inline double rgb_dot(struct rgb a, struct rgb b)
{
    return a.red * b.red + a.green * b.green + a.blue * b.blue;
}

double rgb_distance(struct rgb a, struct rgb b);

/* From 0 to 255, with the weights of Rec. 601. */
double rgb_brightness(struct rgb colour);

/* How far it is from grey, from 0 to 255; and its hue, in degrees from red. */
double rgb_chroma(struct rgb colour);

double rgb_hue(struct rgb colour);

enum rgb_name {
    RGB_UNNAMED,
    RGB_BLACK,
    RGB_GREY,
    RGB_WHITE,
    RGB_RED,
    RGB_ORANGE,
    RGB_BROWN,
    RGB_YELLOW,
    RGB_GREEN,
    RGB_CYAN,
    RGB_BLUE,
    RGB_PURPLE,
    RGB_NAME_COUNT
};

/* What a person would call it. Never RGB_UNNAMED. */
enum rgb_name rgb_name(struct rgb colour);

/* "orange walls on white" */
void rgb_describe_walls(char *words, size_t size, struct rgb wall, struct rgb floor);

#endif

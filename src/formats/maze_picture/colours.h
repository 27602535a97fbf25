/* Which colours a picture's walls and floor may have. Pictures here are opaque. */
#ifndef FORMATS_MAZE_PICTURE_COLOURS_H
#define FORMATS_MAZE_PICTURE_COLOURS_H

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

/* How far it is from grey, from 0 to 255; and its hue, in degrees from red. */
double rgb_chroma(struct rgb colour);
double rgb_hue(struct rgb colour);

/* A plain word for it, such as "grey" or "orange". */
const char *rgb_name(struct rgb colour);

/* "orange walls on white" */
void rgb_describe_walls(char *words, size_t size, struct rgb wall, struct rgb floor);

/* Two colours that meet along edges. */
struct colour_pair {
    struct rgb dark, light;
};

enum { MOST_COLOUR_PAIRS = 3 };

struct edge_survey {
    struct colour_pair pairs[MOST_COLOUR_PAIRS]; /* the commonest first */
    size_t count;
    struct colour_pair extremes; /* the darkest and the lightest that are common */
    double spacing; /* the usual length, in pixels, of the longer stretch beside an edge */
};

/* A maze is mostly edges, so this finds its colours even where a table or a margin is larger. */
struct edge_survey edges_survey(const struct image *image);

#endif

/* Which colours a picture's walls and floor may have. Pictures here are opaque. */
#ifndef FORMATS_MAZE_PICTURE_EDGE_COLOURS_H
#define FORMATS_MAZE_PICTURE_EDGE_COLOURS_H

#include "formats/maze_picture/rgb.h"

/* Two colours that meet along edges. */
struct colour_pair {
    struct rgb dark, light;
};

enum { MOST_COLOUR_PAIRS = 3 };

struct edge_colours {
    struct colour_pair pairs[MOST_COLOUR_PAIRS]; /* the commonest first */
    size_t count;
    struct colour_pair extremes; /* the darkest and the lightest that are common */
    double spacing; /* the usual length, in pixels, of the longer stretch beside an edge */
};

/* A maze is mostly edges, so this finds its colours even where a table or a margin is larger. */
struct edge_colours edge_colours_find(const struct image *image);

#endif

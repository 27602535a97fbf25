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
    double spacing;              /* the median width, in pixels, of the wider side of an edge */
};

/* Samples the edges along rows and columns. A maze has far more edges than a table or a margin, so
 * this finds its colours even where those cover more of the picture. */
struct edge_colours edge_colours_find(const struct image *image);

#endif

/* Where in a picture the maze lies. */
#ifndef FORMATS_MAZE_PICTURE_EXTENT_H
#define FORMATS_MAZE_PICTURE_EXTENT_H

#include "formats/maze_picture/picture_walls.h"

/* A new grid of the walls that belong to the same maze as the anchor, without frames, titles and
 * arrows. */
struct grid extent_group(struct picture_walls *walls);

enum extent_shape {
    EXTENT_CLOSE, /* follows the outer wall into its bays, but bridges its gaps */
    EXTENT_CONVEX,
    EXTENT_BOX,
    EXTENT_PICTURE
};

/* A new grid of what lies within an outline of that shape round a group. */
struct grid extent_inside(const struct picture_walls *walls, const struct grid *group,
                          enum extent_shape shape);

/* Whether another wall runs round `inside`: most of a line one corridor outside it is wall. */
bool extent_is_framed(const struct picture_walls *walls, const struct grid *inside);

/* A new grid of the small blobs that are not wholly within `inside`. Those that may be arrows in
 * its gaps are also listed in `arrows`. */
struct grid extent_crossing_blobs(struct picture_walls *walls, const struct grid *inside,
                                  struct picture_marks *arrows);

#endif

/* The walls of a picture at one threshold, cleaned to the scale of one maze in it. */
#ifndef FORMATS_MAZE_PICTURE_PICTURE_WALLS_H
#define FORMATS_MAZE_PICTURE_PICTURE_WALLS_H

#include "formats/maze_picture/picture_marks.h"
#include "sim/maze/blobs.h"

enum { MOST_ANCHORS = 4 };

/* An anchor is a blob of wall that is taken to be part of the maze; the rest is found from it.
 * Gives the likeliest, best first, and returns their number. */
size_t picture_walls_find_anchors(const struct blobs *blobs,
                                  const struct blob *anchors[MOST_ANCHORS]);

struct picture_walls {
    struct grid grid; /* whose members are wall */
    struct blobs blobs;
    const struct blob *anchor;
    struct widths widths;
    struct picture_marks marks;
};

/* Copies `raw` without specks, coloured marks and, if asked, grid lines. `blobs` are those of
 * `raw`. False, with nothing to release, if no walls are left. */
bool picture_walls_clean(struct picture_walls *walls, const struct wall_levels *wall_levels,
                         const struct grid *raw, struct blobs *blobs, const struct blob *anchor,
                         bool drops_grid_lines);
void picture_walls_free(struct picture_walls *walls);

/* Closes openings of up to `crack` pixels. False if there are none. */
bool picture_walls_close_cracks(struct grid *walls, int crack);

/* Whether a blob is large enough, beside the anchor, to be more than a letter or an arrow. */
bool picture_walls_is_large(const struct blob *blob, const struct blob *anchor);

/* Whether a blob touches the edge of the picture. */
bool picture_walls_reach_edge(const struct blobs *blobs, const struct blob *blob);

#endif

/* How much each pixel of a picture is like wall, given the colours of wall and floor. */
#ifndef FORMATS_MAZE_PICTURE_WALL_LEVELS_H
#define FORMATS_MAZE_PICTURE_WALL_LEVELS_H

#include "formats/maze_picture/rgb.h"
#include "sim/maze/grid.h"

/* What becomes of a colour that is neither of the two, nor a blend of them. */
enum other_colours { OTHERS_GO_BY_NEARER, OTHERS_ARE_FLOOR, OTHERS_ARE_WALL };

struct wall_levels {
    const struct image *image;
    struct rgb wall, floor;
    uint8_t *levels;    /* a pixel each, from 0 for floor to 255 for wall */
    double other_share; /* of the pixels that have other colours */
    struct grid rare;   /* those pixels whose colour is rare enough for a mark */
};

/* The image must outlive the result. */
struct wall_levels wall_levels_new(const struct image *image, struct rgb wall, struct rgb floor,
                                   enum other_colours others);
void wall_levels_free(struct wall_levels *wall_levels);

/* A new grid of the pixels that are more than `share` of the way from floor to wall. */
struct grid wall_levels_threshold(const struct wall_levels *wall_levels, double share);

/* Whether two thresholds give different walls. */
bool wall_levels_differ(const struct wall_levels *wall_levels, double share, double other_share);

/* The distance of a colour from the line through the wall's and the floor's. It is near 0 for any
 * blend of the two. */
double wall_levels_residual(const struct wall_levels *wall_levels, struct rgb colour);

#endif

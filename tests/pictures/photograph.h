/* Draws a known maze as a program or a camera might. */
#ifndef PICTURES_PHOTOGRAPH_H
#define PICTURES_PHOTOGRAPH_H

#include "formats/maze_picture/rgb.h"
#include "pictures/tiling.h"

struct photograph {
    struct rgb wall, floor;
    struct rgb marks[2];
    bool has_marks;
    double scale;     /* pixels to a unit */
    double thickness; /* of walls, in pixels */
    double turn;      /* radians */
    double slant;     /* how much nearer the bottom is than the middle, as a share */
    double margin;    /* units */
    double shade;     /* the share of the light that is lost from one side to the other */
    double noise;     /* the most that is added to or taken from a channel */

    /* Set by photograph_take(). */
    int width, height;
    struct vec2 pivot, origin;
    double radius;
};

/* Gives the pixels as red, green and blue bytes, which the caller frees. */
uint8_t *photograph_take(struct photograph *photograph, const struct tiling *tiling,
                         struct rng *rng);

/* Where a point of the maze is in the picture. */
struct vec2 photograph_place(const struct photograph *photograph, struct vec2 point);

#endif

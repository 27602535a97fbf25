/* Copies of a picture that are easier to read: opaque, smaller, or evenly lit. */
#ifndef FORMATS_MAZE_PICTURE_LIGHTING_H
#define FORMATS_MAZE_PICTURE_LIGHTING_H

#include "formats/image/image.h"

/* What to lay a picture on: white, unless all that is drawn in it is light. */
struct pixel lighting_backdrop(const struct image *image);

/* Laid on its backdrop, with the mean of each square of `factor` pixels a side as one pixel. */
struct image *lighting_opaque(const struct image *image, int factor);

/*
 * Divides an opaque picture by the colour of its floor near each pixel, so that the floor is white
 * all over; or with `has_dark_floor`, does that to its negative. Null if the light is even already.
 */
struct image *lighting_evened(const struct image *image, bool has_dark_floor);

#endif

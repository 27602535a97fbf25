/* Copies of a picture that are easier to read: opaque, smaller, or evenly lit. */
#ifndef FORMATS_MAZE_PICTURE_LIGHTING_H
#define FORMATS_MAZE_PICTURE_LIGHTING_H

#include "formats/image/image.h"

/* What to lay a picture on: white, unless all that is drawn in it is light. */
struct pixel lighting_backdrop(const struct image *image);

/* Laid on its backdrop, with the mean of each square of `factor` pixels a side as one pixel. */
struct image *lighting_opaque(const struct image *image, int factor);

/* How the floor is told from the walls, to measure the light on it. */
enum floor_guess { FLOOR_IS_BRIGHTEST, FLOOR_IS_COMMONEST, FLOOR_GUESSES };

/* A copy of an opaque picture in which the floor is equally bright everywhere. Null if the light is
 * even already. */
struct image *lighting_evened(const struct image *image, enum floor_guess guess);

#endif

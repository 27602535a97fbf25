/* Readings that come straight from a picture's pixels, with no search among candidates. Dark is
 * wall. */
#ifndef FORMATS_MAZE_PICTURE_DIRECT_H
#define FORMATS_MAZE_PICTURE_DIRECT_H

#include "formats/image/image.h"
#include "formats/maze_reading.h"

/*
 * A picture in two colours leaves no doubt if its dark pixels make an upright rectangle of wall
 * with two gaps, or a closed one round a huge maze of a pixel a cell. Such pictures can be very
 * large, and are read here 64 pixels at a time. False, with nothing to release, for any other.
 */
bool direct_read_rectangle(struct maze_reading *reading, const struct image *image);

/* All of any picture, cut at half brightness, with no ends. */
void direct_read_thresholded(struct maze_reading *reading, const struct image *image);

#endif

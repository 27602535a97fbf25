/* Readings of a picture that need no search among others. Dark is wall. */
#ifndef FORMATS_MAZE_PICTURE_PLAIN_H
#define FORMATS_MAZE_PICTURE_PLAIN_H

#include "formats/image/image.h"
#include "formats/maze_reading.h"

/*
 * A picture in two colours leaves no doubt if its dark pixels make an upright rectangle of wall
 * with two gaps, or a closed one round a huge maze of a pixel a cell. Such pictures can be very
 * large, and are read here 64 pixels at a time. False, with nothing to release, for any other.
 */
bool plain_read_rectangle(struct maze_reading *reading, const struct image *image);

/* All of any picture, cut at half brightness, with no ends. */
void plain_read_whole(struct maze_reading *reading, const struct image *image);

#endif

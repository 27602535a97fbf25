/* Turns a picture file into an image. Its format is known by its content. */
#ifndef FORMATS_IMAGE_DECODE_H
#define FORMATS_IMAGE_DECODE_H

#include "base/error.h"
#include "base/input.h"
#include "formats/image/image.h"

/* "png", "pbm", "pgm", "ppm", "jpeg", "gif", "bmp", "webp" or "svg"; the name of a format that is
 * known but not read, such as "pdf"; or null if this is no picture. */
const char *image_format(const struct input *input);

/* Refuses a side of over `most_side` pixels before it takes the memory. */
struct image *image_decode(const struct input *input, int most_side, struct error *err);

#endif

/* Writes a PNG picture, a row at a time, and reads the numbers in one at their full depth. */
#ifndef FORMATS_IMAGE_PNG_H
#define FORMATS_IMAGE_PNG_H

#include <stdio.h>

#include "base/error.h"
#include "base/input.h"
#include "formats/image/image.h"

struct png_rows {
    int width, height;
    void (*fill)(void *context, int y, struct pixel *row); /* called in order from the top */
    void *context;
};

/* Writes a PNG with libpng, or else as png_write_stored() does, without compression. A failed write
 * shows in ferror(). */
void png_write_pixels(const struct png_rows *rows, FILE *out);
void png_write_stored(const struct png_rows *rows, FILE *out);

/* Grey; grey and alpha; red, green and blue; or those and alpha. */
struct png_samples {
    int width, height, channels;
    int sample_size; /* 1 byte, or 2 with the high one first */
    uint8_t *bytes;  /* the caller frees them, even after a failure */
};

/* No gamma is applied. */
bool png_read_samples(struct png_samples *samples, const struct input *input, int most_side,
                      struct error *err);

#endif

/* Writes a PNG picture, a row at a time. */
#ifndef FORMATS_IMAGE_PNG_H
#define FORMATS_IMAGE_PNG_H

#include <stdio.h>

#include "base/error.h"
#include "formats/image/image.h"

struct png_rows {
    int width, height;
    void (*fill)(void *context, int y, struct pixel *row); /* called in order from the top */
    void *context;
};

/* Whether this build can; `path` is for the message. */
bool png_check_writable(const char *path, struct error *err);

/* Only after png_check_writable(). A failed write shows in ferror(). */
void png_write_pixels(const struct png_rows *rows, FILE *out);

#endif

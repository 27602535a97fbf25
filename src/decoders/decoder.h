/*
 * Each decoder is a program of its own, made of main.c and one other file, so that cellcade loads
 * its library only for a picture of that format, and outlives any fault in it.
 *
 * It is run with the limit on a side as its argument and the file on standard input. It answers
 * with the line "error CAUSE", or with "image WIDTH HEIGHT", followed by " animated" if there are
 * more frames. Unless that size is beyond the limit, the rows then follow from the top, as red,
 * green, blue and alpha bytes.
 */
#ifndef DECODERS_DECODER_H
#define DECODERS_DECODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { DECODED_CHANNELS = 4 };

struct decoded_picture {
    int width, height; /* as stored */
    uint8_t *pixels;
    int orientation; /* as in EXIF, from 1 to 8, or 0 */
    bool is_animated;
};

/* The part of each format. It returns only with a picture. */
void decoder_decode(struct decoded_picture *picture, const uint8_t *bytes, size_t size);

/* Gives the picture its size and zeroed pixels, or ends the program if it is too large. */
void decoder_allocate(struct decoded_picture *picture, double width, double height);

_Noreturn void decoder_fail(const char *format, ...) PRINTF_LIKE(1, 2);

#endif

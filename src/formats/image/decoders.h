/* The decoders behind image_decode(). Each returns null with an error, as that does. */
#ifndef FORMATS_IMAGE_DECODERS_H
#define FORMATS_IMAGE_DECODERS_H

#include "base/companion.h"
#include "base/input.h"
#include "formats/decoder_run.h"
#include "formats/image/image.h"

/* An image of the size that a file claims, if that is within the limit. */
struct image *image_new_checked(const struct input *input, int64_t width, int64_t height,
                                int most_side, struct error *err);

struct image *image_decode_png(const struct input *input, int most_side, struct error *err);
struct image *image_decode_netpbm(const struct input *input, int most_side, struct error *err);
struct image *image_decode_bmp(const struct input *input, int most_side, struct error *err);

/* Runs the companion program of a format; `label` names the format in errors. */
struct image *image_decode_by_companion(const struct input *input, enum companion decoder,
                                        const char *label, int most_side, struct error *err);

/* The second half of that: parses what a companion has answered. */
struct image *image_from_answer(struct decoder_run *run, const struct input *input,
                                const char *label, int most_side, struct error *err);

#endif

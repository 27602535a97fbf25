/* A picture with its colours, as every decoder gives it. */
#ifndef FORMATS_IMAGE_IMAGE_H
#define FORMATS_IMAGE_IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An alpha of 255 is opaque. The colour is not multiplied by it. */
struct pixel {
    uint8_t red, green, blue, alpha;
};

enum { IMAGE_MOST_INDEXED = 256, IMAGE_HASH_SLOTS = 1024 };

/*
 * It takes one bit a pixel while it has two colours, a byte while it has up to 256, and four bytes
 * beyond that, so that a huge black and white maze stays small.
 */
struct image {
    int width, height;
    int bits;      /* a pixel: 1, 8 or 32 */
    size_t stride; /* bytes from one row to the next */
    uint8_t *bytes;

    /* Unless `bits` is 32. With one bit, pixel x is bit x % 8 of byte x / 8. */
    struct pixel palette[IMAGE_MOST_INDEXED];
    int colours;
    uint16_t slots[IMAGE_HASH_SLOTS]; /* a hash table of palette indices, plus one */

    bool is_animated; /* the file has more frames, and this is its first */
};

/* Every pixel must be set before any is read. */
struct image *image_new(int width, int height);
void image_free(struct image *image);

/* Sets every `step`th pixel of row `y`, from column `first` to the end. */
void image_set_pixels(struct image *image, int y, int first, int step, const struct pixel *pixels);

static inline void image_set_row(struct image *image, int y, const struct pixel *pixels)
{
    image_set_pixels(image, y, 0, 1, pixels);
}

static inline uint8_t *image_row_bytes(const struct image *image, int y)
{
    return image->bytes + (size_t)y * image->stride;
}

static inline struct pixel image_pixel(const struct image *image, int x, int y)
{
    const uint8_t *row = image_row_bytes(image, y);
    if (image->bits == 32)
        return ((const struct pixel *)row)[x];
    return image->palette[image->bits == 8 ? row[x] : row[x / 8] >> x % 8 & 1];
}

/* Whether it is a drawing in a few flat colours, with no blends or noise. */
static inline bool image_is_flat(const struct image *image)
{
    return image->bits < 32 && image->colours <= 8;
}

void image_get_row(const struct image *image, int y, struct pixel *pixels);

/* From 0 to 255, with the weights of Rec. 601. */
static inline int pixel_brightness(struct pixel pixel)
{
    return (299 * pixel.red + 587 * pixel.green + 114 * pixel.blue + 500) / 1000;
}

/* `top` laid over `below`. */
struct pixel pixel_over(struct pixel top, struct pixel below);

#endif

#include "formats/image/image.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

static uint32_t packed(struct pixel pixel)
{
    uint32_t word;
    memcpy(&word, &pixel, sizeof word);
    return word;
}

static void allocate(struct image *image, int bits)
{
    image->bits = bits;
    image->stride = ((size_t)image->width * (size_t)bits + 63) / 64 * 8;
    image->bytes = memory_new((size_t)image->height, image->stride);
}

struct image *image_new(int width, int height)
{
    struct image *image = memory_new(1, sizeof *image);
    image->width = width;
    image->height = height;
    allocate(image, 1);
    return image;
}

void image_free(struct image *image)
{
    if (image)
        free(image->bytes);
    free(image);
}

/* Gives each pixel the next larger number of bits. */
static void widen(struct image *image)
{
    const struct image old = *image;
    allocate(image, old.bits == 1 ? 8 : 32);
    for (int y = 0; y < image->height; y++) {
        uint8_t *row = image_row_bytes(image, y);
        if (image->bits == 32)
            image_get_row(&old, y, (struct pixel *)row);
        else
            for (int x = 0; x < image->width; x++)
                row[x] = image_row_bytes(&old, y)[x / 8] >> x % 8 & 1;
    }
    free(old.bytes);
}

/* Adds the colour if it is new. Gives -1 if there is no room for it at this number of bits. */
static int palette_index(struct image *image, struct pixel pixel)
{
    const uint32_t word = packed(pixel);
    uint32_t slot = word * UINT32_C(2654435761) >> 22;
    for (; image->slots[slot]; slot = (slot + 1) % IMAGE_HASH_SLOTS)
        if (packed(image->palette[image->slots[slot] - 1]) == word)
            return image->slots[slot] - 1;
    if (image->colours == 1 << image->bits)
        return -1;
    image->palette[image->colours] = pixel;
    image->slots[slot] = (uint16_t)++image->colours;
    return image->colours - 1;
}

/* The quick way, for a whole row in the two colours that are known. False if it has another. */
static bool set_row_of_bits(struct image *image, uint8_t *row, const struct pixel *pixels)
{
    const uint32_t zero = packed(image->palette[0]), one = packed(image->palette[1]);
    unsigned has_others = 0;
    for (int x = 0; x < image->width; x += 8) {
        unsigned byte = 0;
        for (int bit = min_int(image->width - x, 8) - 1; bit >= 0; bit--) {
            const uint32_t word = packed(pixels[x + bit]);
            byte = byte << 1 | (word == one);
            has_others |= (word != one) & (word != zero);
        }
        row[x / 8] = (uint8_t)byte;
    }
    return !has_others;
}

/* False, part of the way through, if the colours do not fit. */
static bool set_indices(struct image *image, uint8_t *row, int first, int step,
                        const struct pixel *pixels)
{
    int index = -1;
    for (int x = first; x < image->width; x += step, pixels++) {
        if (index < 0 || packed(*pixels) != packed(pixels[-1]))
            index = palette_index(image, *pixels);
        if (index < 0)
            return false;
        if (image->bits == 8)
            row[x] = (uint8_t)index;
        else
            row[x / 8] = (uint8_t)((row[x / 8] & ~(1 << x % 8)) | index << x % 8);
    }
    return true;
}

void image_set_pixels(struct image *image, int y, int first, int step, const struct pixel *pixels)
{
    if (image->bits == 1 && image->colours == 2 && first == 0 && step == 1 &&
        set_row_of_bits(image, image_row_bytes(image, y), pixels))
        return;
    for (; image->bits < 32; widen(image))
        if (set_indices(image, image_row_bytes(image, y), first, step, pixels))
            return;
    struct pixel *row = (struct pixel *)image_row_bytes(image, y);
    for (int x = first; x < image->width; x += step)
        row[x] = *pixels++;
}

void image_get_row(const struct image *image, int y, struct pixel *pixels)
{
    const uint8_t *row = image_row_bytes(image, y);
    if (image->bits == 32)
        memcpy(pixels, row, (size_t)image->width * sizeof *pixels);
    else if (image->bits == 8)
        for (int x = 0; x < image->width; x++)
            pixels[x] = image->palette[row[x]];
    else
        for (int x = 0; x < image->width; x++)
            pixels[x] = image->palette[row[x / 8] >> x % 8 & 1];
}

struct pixel pixel_over(struct pixel top, struct pixel below)
{
    const int above = 255 * top.alpha, through = (255 - top.alpha) * below.alpha;
    const int all = above + through;
    if (all == 0)
        return below;
    return (struct pixel){(uint8_t)((top.red * above + below.red * through + all / 2) / all),
                          (uint8_t)((top.green * above + below.green * through + all / 2) / all),
                          (uint8_t)((top.blue * above + below.blue * through + all / 2) / all),
                          (uint8_t)((all + 127) / 255)};
}

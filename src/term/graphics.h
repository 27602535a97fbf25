/* Pixels at the cursor, in the two protocols that terminals have for them. */
#ifndef TERM_GRAPHICS_H
#define TERM_GRAPHICS_H

#include "base/vec2.h"
#include "formats/image/image.h"
#include "term/encoder.h"

/* A rectangle of an opaque image. */
struct graphics_patch {
    const struct image *image;
    struct point corner, size;
};

/* 0xRRGGBB. */
static inline uint32_t graphics_patch_rgb(const struct graphics_patch *patch, int x, int y)
{
    const struct pixel pixel = image_pixel(patch->image, patch->corner.x + x, patch->corner.y + y);
    return (uint32_t)pixel.red << 16 | (uint32_t)pixel.green << 8 | pixel.blue;
}

/* Fitted to one row of so many columns. It replaces the picture that had that `id`. */
void graphics_add_kitty(struct encoder *encoder, const struct graphics_patch *patch, int id,
                        int cols);

void graphics_add_sixel(struct encoder *encoder, const struct graphics_patch *patch);

#endif

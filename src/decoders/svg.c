/*
 * SVG, with librsvg. The document is given no base address, and librsvg then refuses every
 * reference in it but data: ones, so it reaches no file and no network.
 */
#include <math.h>
#include <string.h>

#include <librsvg/rsvg.h>

#include "decoders/decoder.h"

/* A drawing that states no size, and whose own units are fewer than this a side, is enlarged. */
enum { LEAST_SIDE = 200, ENLARGED_SIDE = 1000, DOTS_AN_INCH = 96 };

static _Noreturn void give_up(const GError *error)
{
    decoder_fail("%s", error ? error->message : "it is damaged");
}

/* With neither a size nor a viewBox, the picture reaches as far as what is drawn. */
static RsvgRectangle find_viewport(RsvgHandle *svg)
{
    RsvgRectangle viewport = {0};
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &viewport.width, &viewport.height))
        return viewport;

    gboolean has_box;
    RsvgRectangle box;
    rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, &has_box, &box);
    if (has_box) {
        const double side = fmax(box.width, box.height);
        const double scale = side > 0.0 && side < LEAST_SIDE ? ceil(ENLARGED_SIDE / side) : 1.0;
        return (RsvgRectangle){0, 0, box.width * scale, box.height * scale};
    }
    GError *error = NULL;
    const RsvgRectangle trial = {0, 0, 1, 1};
    if (!rsvg_handle_get_geometry_for_layer(svg, NULL, &trial, &box, NULL, &error))
        give_up(error);
    return (RsvgRectangle){0, 0, ceil(box.x + box.width), ceil(box.y + box.height)};
}

/* Cairo's pixels are words of alpha, red, green and blue, with the colour multiplied by alpha. */
static void convert_pixels(struct decoded_picture *picture)
{
    uint8_t *pixel = picture->pixels;
    for (size_t left = (size_t)picture->width * (size_t)picture->height; left > 0; left--) {
        uint32_t word;
        memcpy(&word, pixel, sizeof word);
        const uint32_t alpha = word >> 24;
        for (int shift = 16; shift >= 0; shift -= 8)
            *pixel++ = (uint8_t)(alpha ? ((word >> shift & 255) * 255 + alpha / 2) / alpha : 0);
        *pixel++ = (uint8_t)alpha;
    }
}

void decoder_decode(struct decoded_picture *picture, const uint8_t *bytes, size_t size)
{
    GError *error = NULL;
    RsvgHandle *svg = rsvg_handle_new_from_data(bytes, size, &error);
    if (!svg)
        give_up(error);
    rsvg_handle_set_dpi(svg, DOTS_AN_INCH);
    const RsvgRectangle viewport = find_viewport(svg);
    decoder_allocate(picture, ceil(viewport.width - 1e-6), ceil(viewport.height - 1e-6));

    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(picture->pixels, CAIRO_FORMAT_ARGB32, picture->width,
                                            picture->height, picture->width * DECODED_CHANNELS);
    cairo_t *cairo = cairo_create(surface);
    if (!rsvg_handle_render_document(svg, cairo, &viewport, &error))
        give_up(error);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    g_object_unref(svg);
    convert_pixels(picture);
}

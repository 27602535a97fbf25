/*
 * The functions of libpng that cellcade calls. They are linked as usual, unless configure was given
 * --with-png-soname: the library is then opened when it is first needed, so that a package can
 * recommend it without requiring it. PNG has no companion program, because most mazes come as PNG
 * and passing their pixels between processes is slow.
 */
#ifndef FORMATS_IMAGE_LIBPNG_H
#define FORMATS_IMAGE_LIBPNG_H

#include "base/error.h"
#include "config.h"

#ifdef HAVE_PNG

#include <png.h>

/* clang-format off */
#define LIBPNG_FUNCTIONS(EACH) \
    EACH(png_create_info_struct) \
    EACH(png_create_read_struct) \
    EACH(png_create_write_struct) \
    EACH(png_destroy_read_struct) \
    EACH(png_destroy_write_struct) \
    EACH(png_error) \
    EACH(png_get_bit_depth) \
    EACH(png_get_channels) \
    EACH(png_get_error_ptr) \
    EACH(png_get_image_height) \
    EACH(png_get_image_width) \
    EACH(png_get_interlace_type) \
    EACH(png_get_io_ptr) \
    EACH(png_get_rowbytes) \
    EACH(png_longjmp) \
    EACH(png_read_info) \
    EACH(png_read_row) \
    EACH(png_read_update_info) \
    EACH(png_set_IHDR) \
    EACH(png_set_add_alpha) \
    EACH(png_set_compression_level) \
    EACH(png_set_expand) \
    EACH(png_set_filter) \
    EACH(png_set_gray_to_rgb) \
    EACH(png_set_interlace_handling) \
    EACH(png_set_longjmp_fn) \
    EACH(png_set_read_fn) \
    EACH(png_set_strip_16) \
    EACH(png_set_user_limits) \
    EACH(png_set_write_fn) \
    EACH(png_write_end) \
    EACH(png_write_info) \
    EACH(png_write_row)
/* clang-format on */

#define LIBPNG_MEMBER(name) __typeof__(name) *(name);
struct libpng {
    LIBPNG_FUNCTIONS(LIBPNG_MEMBER)
};

/* Valid once libpng_load() has succeeded. */
extern struct libpng libpng;

/* May be called again, and from any thread. The error names the package to install. */
bool libpng_load(struct error *err);

#endif

#endif

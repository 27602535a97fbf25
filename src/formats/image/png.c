/* PNG pictures, read and written with libpng. */
#include "formats/image/png.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/image/decoders.h"
#include "formats/image/libpng.h"

#ifdef HAVE_PNG

struct png_source {
    const struct input *input;
    size_t offset;
    int most_side;
    struct pixel *row;
    struct image *image;
    struct png_samples *samples; /* if not null, these are wanted instead of an image */
    struct error *err;
};

static void take_bytes(png_structp png, png_bytep bytes, size_t count)
{
    struct png_source *source = libpng.png_get_io_ptr(png);
    if (count > source->input->size - source->offset)
        libpng.png_error(png, "it is cut short");
    memcpy(bytes, source->input->bytes + source->offset, count);
    source->offset += count;
}

static void give_up(png_structp png, png_const_charp message)
{
    const struct png_source *source = libpng.png_get_error_ptr(png);
    error_set(source->err, "%s: the PNG picture cannot be read: %s", source->input->name, message);
    libpng.png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

/* An interlaced picture comes as seven smaller ones, which are put in place as they arrive. */
static void read_pass(png_structp png, struct png_source *source, int first_x, int first_y,
                      int step_x, int step_y)
{
    struct image *image = source->image;
    for (int y = first_y; y < image->height && first_x < image->width; y += step_y) {
        libpng.png_read_row(png, (png_bytep)source->row, NULL);
        image_set_pixels(image, y, first_x, step_x, source->row);
    }
}

static bool decode(png_structp png, png_infop info, struct png_source *source)
{
    source->image =
        image_new_checked(source->input, libpng.png_get_image_width(png, info),
                          libpng.png_get_image_height(png, info), source->most_side, source->err);
    if (!source->image)
        return false;
    libpng.png_set_expand(png);
    libpng.png_set_strip_16(png);
    libpng.png_set_gray_to_rgb(png);
    libpng.png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    libpng.png_read_update_info(png, info);

    source->row = memory_new((size_t)source->image->width, sizeof *source->row);
    if (libpng.png_get_interlace_type(png, info) == PNG_INTERLACE_NONE)
        read_pass(png, source, 0, 0, 1, 1);
    else
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
            read_pass(png, source, PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass),
                      PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass));
    return true;
}

static bool decode_samples(png_structp png, png_infop info, const struct png_source *source)
{
    struct png_samples *samples = source->samples;
    samples->width = (int)libpng.png_get_image_width(png, info);
    samples->height = (int)libpng.png_get_image_height(png, info);
    if (samples->width > source->most_side || samples->height > source->most_side)
        return error_set(source->err, "%s: the picture is %dx%d, and is limited to %d a side",
                         source->input->name, samples->width, samples->height, source->most_side);
    libpng.png_set_expand(png);
    const int passes = libpng.png_set_interlace_handling(png);
    libpng.png_read_update_info(png, info);
    samples->channels = libpng.png_get_channels(png, info);
    samples->sample_size = libpng.png_get_bit_depth(png, info) / 8;

    const size_t stride = libpng.png_get_rowbytes(png, info);
    samples->bytes = memory_new((size_t)samples->height, stride);
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < samples->height; y++)
            libpng.png_read_row(png, samples->bytes + (size_t)y * stride, NULL);
    return true;
}

/* A function of its own, so that the jump back from an error can clobber no variable. */
static bool try_to_decode(png_structp png, png_infop info, struct png_source *source)
{
    if (setjmp(*libpng.png_set_longjmp_fn(png, longjmp, sizeof(jmp_buf))))
        return false;
    libpng.png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    libpng.png_read_info(png, info);
    return source->samples ? decode_samples(png, info, source) : decode(png, info, source);
}

static bool read_source(struct png_source *source)
{
    if (!libpng_load(source->err))
        return error_prefix(source->err, "%s: ", source->input->name);
    png_structp png =
        libpng.png_create_read_struct(PNG_LIBPNG_VER_STRING, source, give_up, ignore_warning);
    png_infop info = libpng.png_create_info_struct(png);
    if (!info)
        memory_exhausted();
    libpng.png_set_read_fn(png, source, take_bytes);
    const bool ok = try_to_decode(png, info, source);
    free(source->row);
    libpng.png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

bool png_read_samples(struct png_samples *samples, const struct input *input, int most_side,
                      struct error *err)
{
    *samples = (struct png_samples){0};
    return read_source(&(struct png_source){
        .input = input, .most_side = most_side, .samples = samples, .err = err});
}

struct image *image_decode_png(const struct input *input, int most_side, struct error *err)
{
    struct png_source source = {.input = input, .most_side = most_side, .err = err};
    if (read_source(&source))
        return source.image;
    image_free(source.image);
    return NULL;
}

static void give_bytes(png_structp png, png_bytep bytes, size_t count)
{
    fwrite(bytes, 1, count, libpng.png_get_io_ptr(png));
}

/* With valid arguments and a writer that reports no failure, nothing else can go wrong. */
static void run_out_of_memory(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
    memory_exhausted();
}

void png_write_pixels(const struct png_rows *rows, FILE *out)
{
    if (!libpng_load(&(struct error){""})) {
        png_write_stored(rows, out);
        return;
    }
    png_structp png = libpng.png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, run_out_of_memory,
                                                     ignore_warning);
    png_infop info = libpng.png_create_info_struct(png);
    if (!info)
        memory_exhausted();
    libpng.png_set_write_fn(png, out, give_bytes, NULL);
    /* The defaults take several times as long on a photograph, to save a tenth of its size. */
    libpng.png_set_compression_level(png, 3);
    libpng.png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    libpng.png_set_IHDR(png, info, (png_uint_32)rows->width, (png_uint_32)rows->height, 8,
                        PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                        PNG_FILTER_TYPE_DEFAULT);
    libpng.png_write_info(png, info);
    struct pixel *row = memory_new((size_t)rows->width, sizeof *row);
    for (int y = 0; y < rows->height; y++) {
        rows->fill(rows->context, y, row);
        libpng.png_write_row(png, (png_bytep)row);
    }
    free(row);
    libpng.png_write_end(png, info);
    libpng.png_destroy_write_struct(&png, &info);
}

#else

static bool refuse(const struct input *input, struct error *err)
{
    return error_set(err,
                     "%s: this cellcade was built without libpng; install libpng (libpng-dev) and "
                     "build again, or save the picture as PGM or PPM",
                     input->name);
}

bool png_read_samples(struct png_samples *samples, const struct input *input, int most_side,
                      struct error *err)
{
    (void)most_side;
    *samples = (struct png_samples){0};
    return refuse(input, err);
}

struct image *image_decode_png(const struct input *input, int most_side, struct error *err)
{
    (void)most_side;
    refuse(input, err);
    return NULL;
}

void png_write_pixels(const struct png_rows *rows, FILE *out)
{
    png_write_stored(rows, out);
}

#endif

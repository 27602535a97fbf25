/* Pictures of mazes. Laid on white, a pixel under half brightness is wall. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#ifdef HAVE_PNG
#include <png.h>
#endif

#include "base/memory.h"
#include "formats/maze_readers.h"
#include "formats/netpbm.h"
#include "sim/maze/crop.h"

static void finish(struct maze_file *file, enum maze_format format)
{
    file->format = format;
    crop_picture(&file->maze);
    file->gaps = outline_find_gaps(&file->maze);
}

bool maze_read_netpbm(struct maze_file *file, const struct input *input, struct error *err)
{
    struct netpbm picture;
    if (!netpbm_open(&picture, input->name, input->bytes, input->size, GRID_MAX_SIDE, err))
        return false;
    file->maze = maze_of_squares(grid_new(picture.width, picture.height));
    uint16_t *samples = memory_new((size_t)picture.width, sizeof *samples);
    bool ok = true;
    for (int y = 0; ok && y < picture.height; y++) {
        ok = netpbm_read_row(&picture, samples, err);
        for (int x = 0; x < picture.width; x++)
            grid_set(&file->maze.grid, x, y, 2 * samples[x] >= picture.maximum);
    }
    free(samples);
    if (ok)
        finish(file, picture.is_bitmap ? MAZE_PBM : MAZE_PGM);
    return ok;
}

bool maze_is_png(const struct input *input)
{
    return input->size >= 4 && memcmp(input->bytes, "\x89PNG", 4) == 0;
}

#ifdef HAVE_PNG

enum { CHANNELS = 4 };

struct png_source {
    const struct input *input;
    size_t offset;
    struct error *err;
};

static void take_bytes(png_structp png, png_bytep bytes, size_t count)
{
    struct png_source *source = png_get_io_ptr(png);
    if (count > source->input->size - source->offset)
        png_error(png, "it is cut short");
    memcpy(bytes, source->input->bytes + source->offset, count);
    source->offset += count;
}

static void give_up(png_structp png, png_const_charp message)
{
    const struct png_source *source = png_get_error_ptr(png);
    error_set(source->err, "%s: the PNG picture cannot be read: %s", source->input->name, message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

/* Brightness has the weights of Rec. 601, in thousandths. */
static bool is_light(const png_byte *pixel)
{
    const int darkness = 255000 - (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2]);
    return 2 * darkness * pixel[3] <= 255000 * 255;
}

/* An interlaced picture comes as seven smaller ones, which are put in place as they arrive so that
 * only one row of colours is ever held. */
static void read_pass(png_structp png, struct grid *grid, png_byte *row, struct point first,
                      struct point step)
{
    for (int y = first.y; y < grid->height && first.x < grid->width; y += step.y) {
        png_read_row(png, row, NULL);
        const png_byte *pixel = row;
        uint64_t *words = grid_row(grid, y);
        for (int x = first.x; x < grid->width; x += step.x, pixel += CHANNELS)
            words[x / 64] |= (uint64_t)is_light(pixel) << x % 64;
    }
}

static bool decode(png_structp png, png_infop info, png_byte *row, struct maze_file *file)
{
    const struct png_source *source = png_get_io_ptr(png);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    const int width = (int)png_get_image_width(png, info);
    const int height = (int)png_get_image_height(png, info);
    if (width > GRID_MAX_SIDE || height > GRID_MAX_SIDE)
        return error_set(source->err, "%s: the picture is %dx%d pixels; the limit is %d a side",
                         source->input->name, width, height, GRID_MAX_SIDE);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    png_read_update_info(png, info);

    file->maze = maze_of_squares(grid_new(width, height));
    if (png_get_interlace_type(png, info) == PNG_INTERLACE_NONE) {
        read_pass(png, &file->maze.grid, row, (struct point){0, 0}, (struct point){1, 1});
        return true;
    }
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
        read_pass(png, &file->maze.grid, row,
                  (struct point){PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)},
                  (struct point){PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)});
    return true;
}

/* A function of its own, so that the jump back from an error can clobber no variable. */
static bool try_to_decode(png_structp png, png_infop info, png_byte *row, struct maze_file *file)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return decode(png, info, row, file);
}

bool maze_read_png(struct maze_file *file, const struct input *input, struct error *err)
{
    struct png_source source = {.input = input, .err = err};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (!info)
        memory_exhausted();
    png_set_read_fn(png, &source, take_bytes);
    png_byte *row = memory_new(GRID_MAX_SIDE, CHANNELS);
    const bool ok = try_to_decode(png, info, row, file);
    free(row);
    png_destroy_read_struct(&png, &info, NULL);
    if (ok)
        finish(file, MAZE_PNG);
    return ok;
}

#else

bool maze_read_png(struct maze_file *file, const struct input *input, struct error *err)
{
    (void)file;
    return error_set(err,
                     "%s: this cellcade was built without libpng; save the picture as PBM or PGM, "
                     "or install libpng and build again",
                     input->name);
}

#endif

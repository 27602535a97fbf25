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

static void finish(struct maze_reading *reading, enum maze_format format)
{
    reading->format = format;
    crop_picture(&reading->maze);
    reading->gaps = outline_find_gaps(&reading->maze);
}

static bool maze_read_netpbm(struct maze_reading *reading, const struct input *input,
                             struct error *err)
{
    struct netpbm picture;
    if (!netpbm_open(&picture, input->name, input->bytes, input->size, GRID_MAX_SIDE, err))
        return false;
    reading->maze = maze_of_squares(grid_new(picture.width, picture.height));
    uint16_t *samples = memory_new((size_t)picture.width, sizeof *samples);
    bool ok = true;
    for (int y = 0; ok && y < picture.height; y++) {
        ok = netpbm_read_row(&picture, samples, err);
        for (int x = 0; x < picture.width; x++)
            grid_set(&reading->maze.grid, x, y, 2 * samples[x] >= picture.maximum);
    }
    free(samples);
    if (ok)
        finish(reading, picture.is_bitmap ? MAZE_PBM : MAZE_PGM);
    return ok;
}

static bool maze_is_png(const struct input *input)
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

static bool decode(png_structp png, png_infop info, png_byte *row, struct maze_reading *reading)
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

    reading->maze = maze_of_squares(grid_new(width, height));
    if (png_get_interlace_type(png, info) == PNG_INTERLACE_NONE) {
        read_pass(png, &reading->maze.grid, row, (struct point){0, 0}, (struct point){1, 1});
        return true;
    }
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
        read_pass(png, &reading->maze.grid, row,
                  (struct point){PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)},
                  (struct point){PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)});
    return true;
}

/* A function of its own, so that the jump back from an error can clobber no variable. */
static bool try_to_decode(png_structp png, png_infop info, png_byte *row,
                          struct maze_reading *reading)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return decode(png, info, row, reading);
}

static bool maze_read_png(struct maze_reading *reading, const struct input *input,
                          struct error *err)
{
    struct png_source source = {.input = input, .err = err};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (!info)
        memory_exhausted();
    png_set_read_fn(png, &source, take_bytes);
    png_byte *row = memory_new(GRID_MAX_SIDE, CHANNELS);
    const bool ok = try_to_decode(png, info, row, reading);
    free(row);
    png_destroy_read_struct(&png, &info, NULL);
    if (ok)
        finish(reading, MAZE_PNG);
    return ok;
}

#else

static bool maze_read_png(struct maze_reading *reading, const struct input *input,
                          struct error *err)
{
    (void)reading;
    return error_set(err,
                     "%s: this cellcade was built without libpng; save the picture as PBM or PGM, "
                     "or install libpng and build again",
                     input->name);
}

#endif

/* The name of a kind of picture that people may try but that is not read, or null. */
static const char *foreign_picture(const struct input *input)
{
    static const struct {
        const char *name, *signature;
        size_t length;
    } kinds[] = {{"JPEG", "\xff\xd8\xff", 3}, {"GIF", "GIF87a", 6}, {"GIF", "GIF89a", 6},
                 {"TIFF", "II*\0", 4},        {"TIFF", "MM\0*", 4}, {"PDF", "%PDF-", 5},
                 {"SVG", "<svg", 4}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (input->size >= kinds[i].length &&
            memcmp(input->bytes, kinds[i].signature, kinds[i].length) == 0)
            return kinds[i].name;
    if (input->size >= 12 && memcmp(input->bytes + 8, "WEBP", 4) == 0)
        return "WebP";
    if (input->size >= 12 && memcmp(input->bytes, "BM", 2) == 0 && input->bytes[9] == 0)
        return "BMP";
    return NULL;
}

/* A plain PBM or PGM that an editor has saved as UTF-16. */
bool maze_is_recoded_picture(const struct maze_source *source)
{
    const struct text *text = source->text;
    return source->request->format == MAZE_AUTO && text->count > 1 && text->lines[0].length == 2 &&
           text->lines[0].text[0] == 'P' && strchr("12", text->lines[0].text[1]);
}

static bool read_recoded_netpbm(struct maze_reading *reading, const struct text *text,
                                struct error *err)
{
    struct input plain = {.name = memory_copy_string(text->path)};
    for (size_t i = 0; i < text->count; i++)
        plain.size += text->lines[i].length + 1;
    plain.bytes = memory_new(plain.size + 1, 1);
    unsigned char *end = plain.bytes;
    for (size_t i = 0; i < text->count; i++) {
        memcpy(end, text->lines[i].text, text->lines[i].length);
        end += text->lines[i].length;
        *end++ = '\n';
    }
    const bool ok = maze_read_netpbm(reading, &plain, err);
    input_free(&plain);
    return ok;
}

bool maze_is_picture(const struct maze_source *source)
{
    const struct input *input = source->input;
    const enum maze_format format = source->request->format;
    return format == MAZE_PNG || format == MAZE_PBM || format == MAZE_PGM ||
           foreign_picture(input) ||
           (format == MAZE_AUTO &&
            (maze_is_png(input) || netpbm_detect(input->bytes, input->size)));
}

bool maze_propose_picture(struct maze_file *file, const struct maze_source *source,
                          struct error *err)
{
    const struct input *input = source->input;
    if (foreign_picture(input))
        return error_set(err, "%s: %s pictures are not read; save it as PNG, PBM or PGM",
                         input->name, foreign_picture(input));
    const enum maze_format format = source->request->format;
    const bool is_png = format == MAZE_PNG || (format == MAZE_AUTO && maze_is_png(input));
    struct maze_reading reading = {.score = 1.0};
    const bool ok = source->text ? read_recoded_netpbm(&reading, source->text, err)
                    : is_png     ? maze_read_png(&reading, input, err)
                                 : maze_read_netpbm(&reading, input, err);
    if (ok)
        maze_file_propose(file, &reading);
    maze_reading_free(&reading);
    return ok;
}

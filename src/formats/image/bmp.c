/* BMP pictures of Windows and OS/2: 1 to 32 bits a pixel, plain, with bit masks or run lengths. */
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "formats/image/decoders.h"

enum { FILE_HEADER_SIZE = 14, OS2_HEADER_SIZE = 12, INFO_HEADER_SIZE = 40, MASKS_AT = 54 };
enum compression { UNCOMPRESSED, RUNS_OF_8, RUNS_OF_4, MASKS, MASKS_WITH_ALPHA = 6 };
enum escape { END_OF_ROW, END_OF_PICTURE, JUMP };

struct bmp {
    const struct input *input;
    int64_t width, height;
    bool is_top_down;
    uint32_t bits, compression;
    size_t pixels_at;
    uint32_t masks[4]; /* red, green, blue, alpha */
    struct pixel palette[256];
};

/* A little-endian number. Bytes beyond the end of the file count as zero, so callers check sizes
 * themselves. */
static uint32_t number_at(const struct input *input, size_t at, size_t size)
{
    uint32_t number = 0;
    while (size-- > 0)
        number = number << 8 | (at + size < input->size ? input->bytes[at + size] : 0U);
    return number;
}

static int64_t signed_at(const struct input *input, size_t at)
{
    const int64_t number = number_at(input, at, 4);
    return number > INT32_MAX ? number - (INT64_C(1) << 32) : number;
}

static bool refuse(const struct bmp *bmp, const char *cause, struct error *err)
{
    return error_set(err, "%s: the BMP picture cannot be read: %s", bmp->input->name, cause);
}

static bool has_runs(const struct bmp *bmp)
{
    return bmp->compression == RUNS_OF_8 || bmp->compression == RUNS_OF_4;
}

static void read_masks(struct bmp *bmp, size_t header_size)
{
    static const uint32_t of_16[4] = {0x7c00, 0x3e0, 0x1f}, of_24[4] = {0xff0000, 0xff00, 0xff};
    memcpy(bmp->masks, bmp->bits == 16 ? of_16 : of_24, sizeof bmp->masks);
    if (bmp->compression == UNCOMPRESSED)
        return;
    const bool has_alpha = bmp->compression == MASKS_WITH_ALPHA || header_size >= 56;
    for (size_t i = 0; i < (has_alpha ? 4U : 3U); i++)
        bmp->masks[i] = number_at(bmp->input, MASKS_AT + 4 * i, 4);
}

static void read_palette(struct bmp *bmp, size_t header_size)
{
    const size_t entry_size = header_size == OS2_HEADER_SIZE ? 3 : 4;
    for (size_t i = 0; i < COUNT_OF(bmp->palette); i++) {
        const size_t at = FILE_HEADER_SIZE + header_size + i * entry_size;
        const uint32_t entry = at + entry_size <= bmp->pixels_at ? number_at(bmp->input, at, 3) : 0;
        bmp->palette[i] =
            (struct pixel){(uint8_t)(entry >> 16), (uint8_t)(entry >> 8), (uint8_t)entry, 255};
    }
}

static bool is_known_kind(const struct bmp *bmp)
{
    switch (bmp->compression) {
    case UNCOMPRESSED:
        return bmp->bits == 24 || (bmp->bits <= 32 && bits_count(bmp->bits) == 1);
    case RUNS_OF_8:
        return bmp->bits == 8;
    case RUNS_OF_4:
        return bmp->bits == 4;
    case MASKS:
    case MASKS_WITH_ALPHA:
        return bmp->bits == 16 || bmp->bits == 32;
    default:
        return false;
    }
}

static size_t row_size(const struct bmp *bmp)
{
    return (size_t)((bmp->width * bmp->bits + 31) / 32 * 4);
}

static bool read_header(struct bmp *bmp, struct error *err)
{
    const struct input *input = bmp->input;
    const size_t header_size = number_at(input, FILE_HEADER_SIZE, 4);
    const bool is_os2 = header_size == OS2_HEADER_SIZE;
    bmp->pixels_at = number_at(input, 10, 4);
    if (header_size < OS2_HEADER_SIZE || bmp->pixels_at < FILE_HEADER_SIZE + header_size)
        return refuse(bmp, "its header is damaged", err);
    if (bmp->pixels_at >= input->size)
        return refuse(bmp, "it is cut short", err);

    bmp->width = is_os2 ? number_at(input, 18, 2) : signed_at(input, 18);
    bmp->height = is_os2 ? number_at(input, 20, 2) : signed_at(input, 22);
    bmp->bits = number_at(input, is_os2 ? 24 : 28, 2);
    bmp->compression = header_size >= INFO_HEADER_SIZE ? number_at(input, 30, 4) : UNCOMPRESSED;
    bmp->is_top_down = bmp->height < 0;
    bmp->height = llabs(bmp->height);
    if (!is_known_kind(bmp))
        return refuse(bmp, "its depth or compression is of an unknown kind; save it as PNG", err);
    (bmp->bits <= 8 ? read_palette : read_masks)(bmp, header_size);
    return true;
}

static uint8_t channel(uint32_t number, uint32_t mask, uint8_t if_absent)
{
    return (uint8_t)(mask ? (uint64_t)(number & mask) * 255 / mask : if_absent);
}

static struct pixel uncompressed_pixel(const struct bmp *bmp, size_t row_at, size_t x)
{
    const size_t bit = x * bmp->bits;
    const uint32_t number = number_at(bmp->input, row_at + bit / 8, (bmp->bits + 7) / 8);
    if (bmp->bits <= 8)
        return bmp->palette[number >> (8 - bmp->bits - bit % 8) & ((1U << bmp->bits) - 1)];
    if (bmp->compression == UNCOMPRESSED && bmp->bits >= 24)
        return (struct pixel){(uint8_t)(number >> 16), (uint8_t)(number >> 8), (uint8_t)number,
                              255};
    return (struct pixel){channel(number, bmp->masks[0], 0), channel(number, bmp->masks[1], 0),
                          channel(number, bmp->masks[2], 0), channel(number, bmp->masks[3], 255)};
}

static void put_row(const struct bmp *bmp, struct image *image, int stored_y,
                    const struct pixel *row)
{
    image_set_row(image, bmp->is_top_down ? stored_y : image->height - 1 - stored_y, row);
}

static bool read_uncompressed(const struct bmp *bmp, struct image *image, struct pixel *row,
                              struct error *err)
{
    /* Some writers leave the padding off the last row. */
    const size_t needed =
        row_size(bmp) * (size_t)(bmp->height - 1) + (size_t)((bmp->width * bmp->bits + 7) / 8);
    if (bmp->input->size - bmp->pixels_at < needed)
        return refuse(bmp, "it is cut short", err);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++)
            row[x] = uncompressed_pixel(bmp, bmp->pixels_at + (size_t)y * row_size(bmp), (size_t)x);
        put_row(bmp, image, y, row);
    }
    return true;
}

/* Where the decoding of run lengths has got to. Pixels that are jumped over take colour 0. */
struct run_cursor {
    struct pixel *row;
    size_t x;
    int y;
};

/* Stores the current row and starts a blank one, `count` times. */
static void advance_rows(const struct bmp *bmp, struct image *image, struct run_cursor *cursor,
                         int count)
{
    for (; count > 0 && cursor->y < image->height; count--) {
        if (cursor->y >= 0)
            put_row(bmp, image, cursor->y, cursor->row);
        cursor->y++;
        for (int x = 0; x < image->width; x++)
            cursor->row[x] = bmp->palette[0];
    }
}

/* Adds `count` pixels, which all come from the byte at `at` or, with `are_listed`, from successive
 * bytes. */
static void put_run(const struct bmp *bmp, struct run_cursor *cursor, size_t at, size_t count,
                    bool are_listed)
{
    for (size_t i = 0; i < count; i++, cursor->x++) {
        const uint32_t byte = number_at(bmp->input, at + (are_listed ? i * bmp->bits / 8 : 0), 1);
        if (cursor->x < (size_t)bmp->width)
            cursor->row[cursor->x] = bmp->palette[bmp->bits == 8 ? byte
                                                  : i % 2        ? byte & 15
                                                                 : byte >> 4];
    }
}

static bool read_runs(const struct bmp *bmp, struct image *image, struct pixel *row,
                      struct error *err)
{
    struct run_cursor cursor = {row, 0, -1};
    advance_rows(bmp, image, &cursor, 1);
    for (size_t at = bmp->pixels_at; cursor.y < image->height; at += 2) {
        if (at + 2 > bmp->input->size)
            return refuse(bmp, "it is cut short", err);
        const size_t count = bmp->input->bytes[at], second = bmp->input->bytes[at + 1];
        if (count > 0) {
            put_run(bmp, &cursor, at + 1, count, false);
        } else if (second == END_OF_ROW || second == END_OF_PICTURE) {
            advance_rows(bmp, image, &cursor, second == END_OF_ROW ? 1 : image->height);
            cursor.x = 0;
        } else if (second == JUMP) {
            cursor.x += number_at(bmp->input, at + 2, 1);
            advance_rows(bmp, image, &cursor, (int)number_at(bmp->input, at + 3, 1));
            at += 2;
        } else {
            put_run(bmp, &cursor, at + 2, second, true);
            at += (second * bmp->bits + 15) / 16 * 2;
        }
    }
    return true;
}

struct image *image_decode_bmp(const struct input *input, int most_side, struct error *err)
{
    struct bmp bmp = {.input = input};
    if (!read_header(&bmp, err))
        return NULL;
    struct image *image = image_new_checked(input, bmp.width, bmp.height, most_side, err);
    if (!image)
        return NULL;
    struct pixel *row = memory_new((size_t)image->width, sizeof *row);
    const bool ok = (has_runs(&bmp) ? read_runs : read_uncompressed)(&bmp, image, row, err);
    free(row);
    if (ok)
        return image;
    image_free(image);
    return NULL;
}

/* Decoding: each format's sample, its variants, its limit, and files that are damaged. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "config.h"
#include "formats/image/decode.h"
#include "support/check.h"
#include "support/fixture.h"

static struct input load_sample(const char *name)
{
    char path[400];
    snprintf(path, sizeof path, "%s/tests/pictures/samples/%s", SOURCE_DIR, name);
    struct input input;
    struct error err;
    assert_true(input_load(&input, path, &err));
    return input;
}

static struct image *decode_bytes(const void *bytes, size_t size, int most_side, struct error *err)
{
    struct input input = input_from_memory("picture", bytes, size);
    struct image *image = image_decode(&input, most_side, err);
    input_free(&input);
    return image;
}

static struct image *decoded(const void *bytes, size_t size)
{
    struct error err = {""};
    struct image *image = decode_bytes(bytes, size, 1000, &err);
    assert_string_equal(err.message, "");
    assert_non_null(image);
    return image;
}

static void assert_undecodable(const void *bytes, size_t size, int most_side, const char *cause)
{
    struct error err;
    assert_null(decode_bytes(bytes, size, most_side, &err));
    assert_contains(err.message, cause);
}

/* Each is the same maze, 110x90. */
static const char *const plain_samples[] = {
    "plain.bmp",
#ifdef HAVE_JPEG
    "plain.jpg",
#endif
#ifdef HAVE_GIF
    "plain.gif",
#endif
#ifdef HAVE_WEBP
    "plain.webp",
#endif
};

TEST(a_format_is_known_by_its_content)
{
    for (size_t i = 0; i < COUNT_OF(plain_samples); i++) {
        struct input input = load_sample(plain_samples[i]);
        const char *path = scratch_bytes("misnamed.txt", input.bytes, input.size);
        assert_contains(run_command("maze %s", path).out,
                        "length 293   start 14,0 (gap)   goal 94,89 (gap)");
        input_free(&input);
    }
}

TEST(the_limit_holds_and_a_cut_file_is_refused_in_every_format)
{
    for (size_t i = 0; i < COUNT_OF(plain_samples); i++) {
        struct input input = load_sample(plain_samples[i]);
        assert_undecodable(input.bytes, input.size, 109, "110x90 pixels; the limit is 109");
        assert_undecodable(input.bytes, input.size * 2 / 3, 110, "it is cut short");
        input_free(&input);
    }
}

TEST(a_missing_decoder_is_named_with_its_library)
{
    char *folder = memory_copy_string(getenv("CELLCADE_LIBEXEC"));
    setenv("CELLCADE_LIBEXEC", "/nonexistent", 1);
    assert_undecodable("GIF89a", 6, 10, "install giflib (libgif-dev)");
    setenv("CELLCADE_LIBEXEC", folder, 1);
    free(folder);
    assert_undecodable("II*\0", 4, 10, "TIFF pictures are not read");
}

/* Puts a program in the GIF decoder's place that fails as a dynamic loader does. */
static void assert_unloadable(const char *complaint, const char *cause)
{
    char script[256];
    snprintf(script, sizeof script, "#!/bin/sh\necho 'libgif.so.7: %s' >&2\nexit 127\n", complaint);
    assert_int_equal(chmod(scratch_file("cellcade-decode-gif", script), 0700), 0);
    char *folder = memory_copy_string(getenv("CELLCADE_LIBEXEC"));
    setenv("CELLCADE_LIBEXEC", scratch_path("."), 1);
    assert_undecodable("GIF89a", 6, 10, cause);
    setenv("CELLCADE_LIBEXEC", folder, 1);
    free(folder);
}

TEST(a_decoder_that_cannot_be_loaded_gives_the_true_cause)
{
    assert_unloadable("cannot open shared object file: No such file or directory",
                      "install the package libgif7");
    assert_unloadable("failed to map segment from shared object", "failed to map segment");
}

static void assert_pixel(const struct image *image, int x, int y, uint32_t rgba)
{
    const struct pixel pixel = image_pixel(image, x, y);
    assert_int_equal((uint32_t)pixel.red << 24 | (uint32_t)pixel.green << 16 |
                         (uint32_t)pixel.blue << 8 | pixel.alpha,
                     rgba);
}

TEST(an_image_keeps_every_colour_as_it_widens)
{
    struct image *image = image_new(70, 9);
    struct pixel row[70];
    const int bits[9] = {1, 1, 8, 8, 8, 32, 32, 32, 32};
    for (int y = 0; y < 9; y++) {
        for (int x = 0; x < 70; x++)
            row[x] =
                (struct pixel){(uint8_t)(y < 2 ? x % 3 == 0 : x), (uint8_t)(y < 2 ? 0 : y), 7, 255};
        image_set_row(image, y, row);
        assert_int_equal(image->bits, bits[y]);
    }
    for (uint32_t y = 0; y < 9; y++)
        for (uint32_t x = 0; x < 70; x++)
            assert_pixel(image, (int)x, (int)y,
                         (y < 2 ? x % 3 == 0 : x) << 24 | (y < 2 ? 0 : y) << 16 | 0x7ff);
    image_free(image);
}

TEST(a_ppm_has_three_samples_scaled_by_its_maximum)
{
    static const char plain[] = "P3 2 1 5\n5 0 1  0 5 2\n",
                      raw[] = "P6 1 1 65535\n\xff\xff\x80\x80\0\0";
    struct image *image = decoded(plain, sizeof plain - 1);
    assert_pixel(image, 0, 0, 0xff0033ff);
    assert_pixel(image, 1, 0, 0x00ff66ff);
    image_free(image);
    image = decoded(raw, sizeof raw - 1);
    assert_pixel(image, 0, 0, 0xff8000ff);
    image_free(image);
}

/* Of 3x2 pixels. `table` is its palette or its masks. */
static struct image *decoded_bmp(int height, int bits, int compression, const char *table,
                                 size_t table_size, const char *rows, size_t rows_size)
{
    uint8_t bytes[200] = {'B', 'M', [14] = 40, [18] = 3, [26] = 1};
    bytes[10] = (uint8_t)(54 + table_size);
    memset(bytes + 22, height < 0 ? 0xff : 0, 4);
    bytes[22] = (uint8_t)height;
    bytes[28] = (uint8_t)bits;
    bytes[30] = (uint8_t)compression;
    memcpy(bytes + 54, table, table_size);
    memcpy(bytes + 54 + table_size, rows, rows_size);
    return decoded(bytes, 54 + table_size + rows_size);
}

#define BYTES(literal) literal, sizeof(literal) - 1

/* Red, blue, red above blue, blue, red. */
TEST(every_kind_of_bmp_gives_the_same_pixels)
{
    static const char palette[] = "\0\0\xff\0\xff\0\0\0";
    struct image *images[] = {
        decoded_bmp(2, 1, 0, BYTES(palette), BYTES("\xc0\0\0\0\x40\0\0\0")),
        decoded_bmp(-2, 4, 0, BYTES(palette), BYTES("\x01\0\0\0\x11\0\0\0")),
        decoded_bmp(2, 8, 0, BYTES(palette), BYTES("\1\1\0\0\0\1\0")),
        decoded_bmp(2, 8, 1, BYTES(palette), BYTES("\2\1\0\0\0\3\0\1\0\0\0\1")),
        decoded_bmp(2, 8, 1, BYTES(palette), BYTES("\1\1\1\1\0\0\0\2\1\0\1\1\0\1")),
        decoded_bmp(2, 4, 2, BYTES(palette), BYTES("\0\3\x11\0\0\0\3\x01\0\1")),
        decoded_bmp(2, 16, 0, BYTES(""), BYTES("\x1f\0\x1f\0\0\x7c\0\0\0\x7c\x1f\0\0\x7c")),
        decoded_bmp(2, 16, 3, BYTES("\0\xf8\0\0\xe0\x07\0\0\x1f\0\0\0"),
                    BYTES("\x1f\0\x1f\0\0\xf8\0\0\0\xf8\x1f\0\0\xf8")),
        decoded_bmp(2, 32, 0, BYTES(""),
                    BYTES("\xff\0\0\0\xff\0\0\0\0\0\xff\0\0\0\xff\0\xff\0\0\0\0\0\xff\0")),
    };
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        for (int at = 0; at < 6; at++)
            assert_pixel(images[i], at % 3, at / 3, "RBRBBR"[at] == 'R' ? 0xff0000ff : 0x0000ffff);
        image_free(images[i]);
    }
}

#ifdef HAVE_JPEG
/* EXIF says on which sides of the upright picture the stored first row and first column lie. */
TEST(a_jpeg_is_turned_as_its_exif_says)
{
    static const char *const sides[] = {"TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB"};
    static const uint8_t big[] = "\xff\xd8\xff\xe1\0\x22"
                                 "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0";
    static const uint8_t little[] = "\xff\xd8\xff\xe1\0\x22"
                                    "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0?\0\0\0\0\0\0\0";
    struct input input = load_sample("plain.jpg");
    struct image *stored = decoded(input.bytes, input.size);
    const size_t head = sizeof big - 1, size = head + input.size - 2;
    uint8_t *bytes = memory_new(size, 1);
    memcpy(bytes + head, input.bytes + 2, input.size - 2);
    for (int i = 0; i < 8; i++) {
        memcpy(bytes, i % 2 ? big : little, head);
        bytes[i % 2 ? 31 : 30] = (uint8_t)(i + 1);
        struct image *upright = decoded(bytes, size);
        assert_int_equal(upright->width, i < 4 ? 110 : 90);
        for (int at = 0; at < upright->width * upright->height; at++) {
            const int x = at % upright->width, y = at / upright->width;
            const int from[] = {['T'] = y,
                                ['B'] = upright->height - 1 - y,
                                ['L'] = x,
                                ['R'] = upright->width - 1 - x};
            assert_int_equal(
                image_pixel(upright, x, y).green,
                image_pixel(stored, from[(int)sides[i][1]], from[(int)sides[i][0]]).green);
        }
        image_free(upright);
    }
    free(bytes);
    image_free(stored);
    input_free(&input);
}
#endif

#ifdef HAVE_RSVG
TEST(an_svg_has_its_own_size_and_its_limit)
{
    struct image *image =
        decoded(BYTES("<?xml version='1.0'?><!-- a > b --><svg xmlns='http://www.w3.org/2000/svg' "
                      "width='1in' height='20'><rect width='10' height='20' fill='#f00'/></svg>"));
    assert_int_equal(image->width, 96);
    assert_pixel(image, 5, 5, 0xff0000ff);
    assert_pixel(image, 50, 5, 0);
    image_free(image);
    image = decoded(BYTES("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 5'/>"));
    assert_int_equal(image->height, 500);
    image_free(image);
    assert_undecodable(BYTES("<svg xmlns='http://www.w3.org/2000/svg' width='1e6' height='9'/>"),
                       1000, "1000000x9 pixels; the limit is 1000");
    assert_undecodable(BYTES("<svg xmlns='http://www.w3.org/2000/svg'><g>"), 1000,
                       "the SVG picture cannot be read");
}

/* The same reference draws when its content is in the document, which shows that it is well made.
 */
TEST(an_svg_reaches_no_other_file)
{
    static const char black[] = "<svg xmlns='http://www.w3.org/2000/svg' width='4' "
                                "height='4'><rect width='4' height='4'/></svg>";
    static const char inline_black[] =
        "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='4' "
        "height='4'%3E%3Crect width='4' height='4'/%3E%3C/svg%3E";
    const char *path = scratch_file("black.svg", black);
    const char *const references[][2] = {{"", inline_black}, {"", path}, {"file://", path}};
    for (size_t i = 0; i < COUNT_OF(references); i++) {
        char svg[1000];
        snprintf(svg, sizeof svg,
                 "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'><image width='4' "
                 "height='4' href=\"%s%s\"/></svg>",
                 references[i][0], references[i][1]);
        struct image *image = decoded(svg, strlen(svg));
        assert_pixel(image, 2, 2, i == 0 ? 0xff : 0);
        image_free(image);
    }
}
#endif

int main(void)
{
    setenv("CELLCADE_LIBEXEC", ".", 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_format_is_known_by_its_content),
        cmocka_unit_test(the_limit_holds_and_a_cut_file_is_refused_in_every_format),
        cmocka_unit_test(a_missing_decoder_is_named_with_its_library),
        cmocka_unit_test(a_decoder_that_cannot_be_loaded_gives_the_true_cause),
        cmocka_unit_test(an_image_keeps_every_colour_as_it_widens),
        cmocka_unit_test(a_ppm_has_three_samples_scaled_by_its_maximum),
        cmocka_unit_test(every_kind_of_bmp_gives_the_same_pixels),
#ifdef HAVE_JPEG
        cmocka_unit_test(a_jpeg_is_turned_as_its_exif_says),
#endif
#ifdef HAVE_RSVG
        cmocka_unit_test(an_svg_has_its_own_size_and_its_limit),
        cmocka_unit_test(an_svg_reaches_no_other_file),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

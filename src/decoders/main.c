#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/input.h"
#include "decoders/decoder.h"

static double most_side;

/* The process ends at once, so what a library holds need not be released. */
static _Noreturn void flush_and_exit(int status)
{
    fflush(stdout);
    _exit(status);
}

void decoder_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("error ", stdout);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
    flush_and_exit(EXIT_FAILURE);
}

static uint8_t *allocate_pixels(size_t count)
{
    uint8_t *pixels = calloc(count, DECODED_CHANNELS);
    if (!pixels)
        decoder_fail("out of memory");
    return pixels;
}

void decoder_allocate(struct decoded_picture *picture, double width, double height)
{
    if (!(width >= 1.0 && height >= 1.0 && width <= most_side && height <= most_side)) {
        printf("image %.0f %.0f\n", fmin(width, 1e15), fmin(height, 1e15));
        flush_and_exit(EXIT_FAILURE);
    }
    picture->width = (int)width;
    picture->height = (int)height;
    picture->pixels = allocate_pixels((size_t)picture->width * (size_t)picture->height);
}

/* Orientations 5 to 8 exchange rows and columns. The stored picture is then read from its right
 * in 2, 3, 7 and 8, and from its bottom in 3, 4, 6 and 7. */
static void write_upright(const struct decoded_picture *picture)
{
    const int orientation = picture->orientation;
    const bool is_turned = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool from_bottom = orientation >= 3 && orientation <= 7 && orientation != 5;
    const int width = is_turned ? picture->height : picture->width;
    const int height = is_turned ? picture->width : picture->height;
    const ptrdiff_t across = from_right ? -1 : 1;
    const ptrdiff_t down = from_bottom ? -picture->width : picture->width;
    const ptrdiff_t first = (from_right ? picture->width - 1 : 0) +
                            (from_bottom ? (ptrdiff_t)(picture->height - 1) * picture->width : 0);

    printf("image %d %d%s\n", width, height, picture->is_animated ? " animated" : "");
    uint8_t *row = allocate_pixels((size_t)width);
    for (int y = 0; y < height; y++) {
        ptrdiff_t at = first + y * (is_turned ? across : down);
        for (int x = 0; x < width; x++, at += is_turned ? down : across)
            memcpy(row + x * DECODED_CHANNELS, picture->pixels + at * DECODED_CHANNELS,
                   DECODED_CHANNELS);
        fwrite(row, DECODED_CHANNELS, (size_t)width, stdout);
    }
    free(row);
}

int main(int argc, char **argv)
{
    static char buffer[1 << 17];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    if (argc != 2)
        decoder_fail("this program is run by cellcade");
    most_side = strtod(argv[1], NULL);

    struct input input;
    struct error err;
    if (!input_load(&input, "-", &err))
        decoder_fail("%s", err.message);
    struct decoded_picture picture = {0};
    decoder_decode(&picture, input.bytes, input.size);
    write_upright(&picture);
    flush_and_exit(EXIT_SUCCESS);
}

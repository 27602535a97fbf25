/* Runs a decoder in a process of its own. decoders/decoder.h describes what passes between. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/decoder_run.h"
#include "formats/image/decoders.h"

static bool receive_rows(struct image *image, FILE *answer)
{
    const size_t width = (size_t)image->width;
    struct pixel *row = memory_new(width, sizeof *row);
    int y = 0;
    for (; y < image->height && fread(row, sizeof *row, width, answer) == width; y++)
        image_set_row(image, y, row);
    free(row);
    return y == image->height;
}

struct image *image_from_answer(struct decoder_run *run, const struct input *input,
                                const char *label, int most_side, struct error *err)
{
    char *line = run->line;
    if (strncmp(line, "error ", 6) == 0) {
        error_set(err, "%s: the %s picture cannot be read: %s", input->name, label, line + 6);
        return NULL;
    }
    if (strncmp(line, "image ", 6) == 0) {
        char *next = line + 6;
        const int64_t width = strtoll(next, &next, 10);
        const int64_t height = strtoll(next, &next, 10);
        struct image *image = image_new_checked(input, width, height, most_side, err);
        if (!image)
            return NULL;
        image->is_animated = strcmp(next, " animated") == 0;
        if (receive_rows(image, run->answer))
            return image;
        image_free(image);
    }
    error_set(err, "%s: the %s decoder ended without an answer; it may have run out of memory",
              input->name, label);
    return NULL;
}

struct image *image_decode_by_companion(const struct input *input, enum companion decoder,
                                        const char *label, int most_side, struct error *err)
{
    struct decoder_run run;
    if (!decoder_run_start(&run, decoder, most_side, input, err))
        return NULL;
    struct image *image = image_from_answer(&run, input, label, most_side, err);
    decoder_run_end(&run);
    return image;
}

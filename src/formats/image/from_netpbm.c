/* PBM, PGM and PPM pictures as images. formats/netpbm.c parses them. */
#include <stdlib.h>

#include "base/memory.h"
#include "formats/image/decoders.h"
#include "formats/netpbm.h"

struct image *image_decode_netpbm(const struct input *input, int most_side, struct error *err)
{
    struct netpbm picture;
    if (!netpbm_open(&picture, input->name, input->bytes, input->size, most_side, err))
        return NULL;
    uint8_t *levels = memory_new((size_t)picture.maximum + 1, 1);
    for (int sample = 0; sample <= picture.maximum; sample++)
        levels[sample] = (uint8_t)((sample * 255 + picture.maximum / 2) / picture.maximum);

    const int channels = netpbm_channels(&picture);
    struct image *image = image_new(picture.width, picture.height);
    uint16_t *samples = memory_new((size_t)picture.width, (size_t)channels * sizeof *samples);
    struct pixel *row = memory_new((size_t)picture.width, sizeof *row);
    for (int y = 0; image && y < picture.height; y++) {
        if (!netpbm_read_row(&picture, samples, err)) {
            image_free(image);
            image = NULL;
            break;
        }
        const uint16_t *sample = samples;
        for (int x = 0; x < picture.width; x++, sample += channels)
            row[x] = (struct pixel){levels[sample[0]], levels[sample[channels / 2]],
                                    levels[sample[channels - 1]], 255};
        image_set_row(image, y, row);
    }
    free(row);
    free(samples);
    free(levels);
    return image;
}

#include "formats/maze_picture/lighting.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

enum {
    SAMPLES_A_SIDE = 301,
    LIGHT_DRAWING = 190,
    PATCHES_A_SIDE = 100, /* of the map of the light */
    NEAR_PATCHES = 7,     /* to each side; a wall may be nearly twice as wide */
    EVEN_LIGHT = 16,      /* a range of the floor's brightness that does no harm */
    LEAST_LEVELS = 12,
    MOST_GAIN = 4, /* more would only raise the noise */
    CHANNELS = 3,
};

struct pixel lighting_backdrop(const struct image *image)
{
    size_t clear = 0, light = 0, dark = 0;
    for (int y = 0; y < image->height; y += image->height / SAMPLES_A_SIDE + 1) {
        /* Each row starts further in, so that the samples cannot all miss evenly spaced walls. */
        const int step = image->width / SAMPLES_A_SIDE + 1;
        for (int x = y / 2 % step; x < image->width; x += step) {
            const struct pixel pixel = image_pixel(image, x, y);
            (*(pixel.alpha < 128                          ? &clear
               : pixel_brightness(pixel) >= LIGHT_DRAWING ? &light
                                                          : &dark))++;
        }
    }
    const uint8_t level = clear > 0 && light > 50 * dark ? 0 : 255;
    return (struct pixel){level, level, level, 255};
}

struct image *lighting_opaque(const struct image *image, int factor)
{
    const struct pixel backdrop = lighting_backdrop(image);
    struct image *opaque =
        image_new((image->width + factor - 1) / factor, (image->height + factor - 1) / factor);
    struct pixel *row = memory_new((size_t)image->width, sizeof *row);
    int(*sums)[CHANNELS + 1] = memory_new((size_t)opaque->width, sizeof *sums);
    for (int y = 0; y < image->height; y++) {
        image_get_row(image, y, row);
        for (int x = 0, column = 0; x < image->width; column++) {
            for (const int end = min_int(x + factor, image->width); x < end; x++) {
                const struct pixel pixel =
                    row[x].alpha == 255 ? row[x] : pixel_over(row[x], backdrop);
                sums[column][0] += pixel.red;
                sums[column][1] += pixel.green;
                sums[column][2] += pixel.blue;
                sums[column][CHANNELS]++;
            }
        }
        if ((y + 1) % factor != 0 && y + 1 < image->height)
            continue;
        for (int x = 0; x < opaque->width; x++) {
            const int *sum = sums[x], count = sum[CHANNELS];
            row[x] = (struct pixel){(uint8_t)(sum[0] / count), (uint8_t)(sum[1] / count),
                                    (uint8_t)(sum[2] / count), 255};
        }
        image_set_row(opaque, y / factor, row);
        memset(sums, 0, (size_t)opaque->width * sizeof *sums);
    }
    free(sums);
    free(row);
    return opaque;
}

/* The brightness of the floor, for each patch of pixels. */
struct light_map {
    int width, height, patch;
    uint8_t levels[PATCHES_A_SIDE][PATCHES_A_SIDE];
};

static uint8_t level_of(struct pixel pixel)
{
    return (uint8_t)((pixel.red + pixel.green + pixel.blue) / CHANNELS);
}

/* Gives each patch the level of its brightest pixel for FLOOR_IS_BRIGHTEST, and otherwise of its
 * first. */
static void sample_patches(struct light_map *map, const struct image *image, enum floor_guess guess,
                           struct pixel *row)
{
    for (int y = 0; y < image->height; y++) {
        if (guess == FLOOR_IS_COMMONEST && y % map->patch != 0)
            continue;
        image_get_row(image, y, row);
        uint8_t *level = map->levels[y / map->patch];
        for (int x = 0; x < image->width; x += map->patch, level++)
            for (int i = x;
                 i < (guess == FLOOR_IS_COMMONEST ? x + 1 : min_int(x + map->patch, image->width));
                 i++)
                *level = (uint8_t)max_int(*level, level_of(row[i]));
    }
}

/* The value that `share` of the counted ones are at or below. */
static uint8_t percentile(const int histogram[256], int count, double share)
{
    int value = 0;
    for (int passed = histogram[0]; passed < fmax(share * count, 1.0); passed += histogram[value])
        value++;
    return (uint8_t)value;
}

static int count_column(const struct light_map *map, int x, int y, int change, int histogram[256])
{
    if (x < 0 || x >= map->width)
        return 0;
    const int top = max_int(y - NEAR_PATCHES, 0), end = min_int(y + NEAR_PATCHES + 1, map->height);
    for (int row = top; row < end; row++)
        histogram[map->levels[row][x]] += change;
    return change * (end - top);
}

/* Gives each patch a percentile of those near it. */
static void filter(struct light_map *map, double share)
{
    const struct light_map old = *map;
    for (int y = 0; y < map->height; y++) {
        int histogram[256] = {0}, count = 0;
        for (int x = -NEAR_PATCHES; x < map->width; x++) {
            count += count_column(&old, x + NEAR_PATCHES, y, 1, histogram);
            count += count_column(&old, x - NEAR_PATCHES - 1, y, -1, histogram);
            if (x >= 0)
                map->levels[y][x] = percentile(histogram, count, share);
        }
    }
}

/* The brightness that the floor should be raised to, or 0 to leave the picture alone. Light changes
 * gradually, so a map with only a few levels comes from a drawing in flat colours. */
static int wanted_level(const struct light_map *map)
{
    const int count = map->width * map->height;
    int histogram[256] = {0}, levels = 0;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            histogram[map->levels[y][x]]++;
    for (size_t i = 0; i < COUNT_OF(histogram); i++)
        levels += 200 * histogram[i] >= count;
    const int brightest = percentile(histogram, count, 0.98);
    return levels >= LEAST_LEVELS && brightest - percentile(histogram, count, 0.02) > EVEN_LIGHT
               ? brightest
               : 0;
}

/* The two patches whose middles lie on either side of a pixel, and how far it is to the second. */
struct between {
    int first, second;
    double fraction;
};

static struct between patches_beside(int at, int patch, int count)
{
    const double place = clamp((at + 0.5) / patch - 0.5, 0.0, count - 1.0);
    const int first = (int)place;
    return (struct between){first, min_int(first + 1, count - 1), place - first};
}

static void brighten_row(struct pixel *row, int width, int y, const struct light_map *map,
                         const struct between *columns, double wanted)
{
    const struct between rows = patches_beside(y, map->patch, map->height);
    double gains[PATCHES_A_SIDE] = {0};
    for (int x = 0; x < map->width; x++)
        gains[x] = wanted / fmax(lerp(map->levels[rows.first][x], map->levels[rows.second][x],
                                      rows.fraction),
                                 wanted / MOST_GAIN);
    for (int x = 0; x < width; x++) {
        const int gain = (int)(256.0 * lerp(gains[columns[x].first], gains[columns[x].second],
                                            columns[x].fraction));
        row[x] = (struct pixel){(uint8_t)min_int(row[x].red * gain / 256, 255),
                                (uint8_t)min_int(row[x].green * gain / 256, 255),
                                (uint8_t)min_int(row[x].blue * gain / 256, 255), 255};
    }
}

struct image *lighting_evened(const struct image *image, enum floor_guess guess)
{
    const int patch = max_int(image->width, image->height) / PATCHES_A_SIDE + 1;
    struct light_map map = {
        (image->width + patch - 1) / patch, (image->height + patch - 1) / patch, patch, {{0}}};
    struct pixel *row = memory_new((size_t)image->width, sizeof *row);
    sample_patches(&map, image, guess, row);
    /* A maximum and then a minimum filter remove dark walls, and leave a shadow's edge in place. A
     * median filter removes thin walls of any colour. */
    filter(&map, guess == FLOOR_IS_BRIGHTEST ? 1.0 : 0.5);
    filter(&map, guess == FLOOR_IS_BRIGHTEST ? 0.0 : 0.5);

    struct image *evened = NULL;
    const int wanted = wanted_level(&map);
    if (wanted > 0) {
        struct between *columns = memory_new((size_t)image->width, sizeof *columns);
        for (int x = 0; x < image->width; x++)
            columns[x] = patches_beside(x, patch, map.width);
        evened = image_new(image->width, image->height);
        for (int y = 0; y < image->height; y++) {
            image_get_row(image, y, row);
            brighten_row(row, image->width, y, &map, columns, wanted);
            image_set_row(evened, y, row);
        }
        free(columns);
    }
    free(row);
    return evened;
}

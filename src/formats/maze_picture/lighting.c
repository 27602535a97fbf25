#include "formats/maze_picture/lighting.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

enum {
    SAMPLES_A_SIDE = 301,
    LIGHT_DRAWING = 190,
    PATCHES_A_SIDE = 120, /* of the map of the floor's colour */
    WIDEST_WALL = 8,      /* half of what the map closes over, in patches */
    EVEN_LIGHT = 20,      /* a range of the floor's brightness that does no harm */
    DARKEST_FLOOR = 40,   /* below this, dividing would only raise the noise */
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

/* The colour of the floor, for each patch of pixels. */
struct floor_map {
    int width, height, patch;
    struct pixel *colours;
};

static void get_row(const struct image *image, int y, bool is_negative, struct pixel *row)
{
    image_get_row(image, y, row);
    for (int x = 0; is_negative && x < image->width; x++)
        row[x] = (struct pixel){(uint8_t)~row[x].red, (uint8_t)~row[x].green, (uint8_t)~row[x].blue,
                                255};
}

static int total(struct pixel pixel)
{
    return pixel.red + pixel.green + pixel.blue;
}

static struct floor_map brightest_of_patches(const struct image *image, bool is_negative,
                                             struct pixel *row)
{
    const int patch = max_int(image->width, image->height) / PATCHES_A_SIDE + 1;
    struct floor_map map = {(image->width + patch - 1) / patch, (image->height + patch - 1) / patch,
                            patch, NULL};
    map.colours = memory_new((size_t)map.width * (size_t)map.height, sizeof *map.colours);
    for (int y = 0; y < image->height; y++) {
        get_row(image, y, is_negative, row);
        struct pixel *colours = &map.colours[y / patch * map.width];
        for (int x = 0; x < image->width; colours++)
            for (const int end = min_int(x + patch, image->width); x < end; x++)
                if (total(row[x]) > total(*colours))
                    *colours = row[x];
    }
    return map;
}

/* Gives each patch the brightest colour near it along an axis, or with `sign` -1 the darkest. */
static void spread(struct floor_map *map, int dx, int dy, int sign)
{
    struct pixel *old =
        memory_copy(map->colours, (size_t)map->width * (size_t)map->height, sizeof *old);
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            struct pixel *best = &map->colours[y * map->width + x];
            for (int i = -WIDEST_WALL; i <= WIDEST_WALL; i++) {
                const struct pixel near =
                    old[clamp_int(y + i * dy, 0, map->height - 1) * map->width +
                        clamp_int(x + i * dx, 0, map->width - 1)];
                if (sign * total(near) > sign * total(*best))
                    *best = near;
            }
        }
    }
    free(old);
}

/* But for the darkest and the brightest fiftieth. */
static int brightness_range(const struct floor_map *map)
{
    const int count = map->width * map->height;
    int histogram[256] = {0};
    for (int i = 0; i < count; i++)
        histogram[total(map->colours[i]) / CHANNELS]++;
    int low = 0, high = 255;
    for (int passed = histogram[low]; passed <= count / 50; passed += histogram[low])
        low++;
    for (int passed = histogram[high]; passed <= count / 50; passed += histogram[high])
        high--;
    return high - low;
}

/* The two patches whose middles lie on either side of a pixel, and how far it is to the second. */
struct between {
    int first, second;
    float fraction;
};

static struct between patches_beside(int at, int patch, int count)
{
    const double place = clamp((at + 0.5) / patch - 0.5, 0.0, count - 1.0);
    const int first = (int)place;
    return (struct between){first, min_int(first + 1, count - 1), (float)(place - first)};
}

static float gain_between(uint8_t first, uint8_t second, float fraction)
{
    return 255.0F / fmaxf((float)first + (float)(second - first) * fraction, DARKEST_FLOOR);
}

static uint8_t brightened(uint8_t value, const float *gains, struct between column)
{
    const float gain =
        gains[column.first] + (gains[column.second] - gains[column.first]) * column.fraction;
    return (uint8_t)min_int((int)(gain * (float)value), 255);
}

static void divide_row(struct pixel *row, int width, int y, const struct floor_map *map,
                       const struct between *columns)
{
    const struct between rows = patches_beside(y, map->patch, map->height);
    float gains[CHANNELS][PATCHES_A_SIDE];
    for (int x = 0; x < map->width; x++) {
        const struct pixel above = map->colours[rows.first * map->width + x];
        const struct pixel below = map->colours[rows.second * map->width + x];
        gains[0][x] = gain_between(above.red, below.red, rows.fraction);
        gains[1][x] = gain_between(above.green, below.green, rows.fraction);
        gains[2][x] = gain_between(above.blue, below.blue, rows.fraction);
    }
    for (int x = 0; x < width; x++)
        row[x] = (struct pixel){brightened(row[x].red, gains[0], columns[x]),
                                brightened(row[x].green, gains[1], columns[x]),
                                brightened(row[x].blue, gains[2], columns[x]), 255};
}

struct image *lighting_evened(const struct image *image, bool has_dark_floor)
{
    struct pixel *row = memory_new((size_t)image->width, sizeof *row);
    struct floor_map map = brightest_of_patches(image, has_dark_floor, row);
    /* Brightest and then darkest takes away the walls, and leaves a shadow's edge where it is. */
    for (int sign = 1; sign >= -1; sign -= 2) {
        spread(&map, 1, 0, sign);
        spread(&map, 0, 1, sign);
    }
    struct image *evened = NULL;
    if (brightness_range(&map) > EVEN_LIGHT) {
        struct between *columns = memory_new((size_t)image->width, sizeof *columns);
        for (int x = 0; x < image->width; x++)
            columns[x] = patches_beside(x, map.patch, map.width);
        evened = image_new(image->width, image->height);
        for (int y = 0; y < image->height; y++) {
            get_row(image, y, has_dark_floor, row);
            divide_row(row, image->width, y, &map, columns);
            image_set_row(evened, y, row);
        }
        free(columns);
    }
    free(map.colours);
    free(row);
    return evened;
}

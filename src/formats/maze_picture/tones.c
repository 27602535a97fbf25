#include "formats/maze_picture/tones.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/maze/morphology.h"

/* Compression and a camera's noise tint pixels by less than this. */
static const double least_strangeness = 24.0;

/* 0 at the floor's colour and 1 at the wall's. */
static double share_of_wall(const struct tones *tones, struct rgb colour)
{
    const struct rgb axis = rgb_sub(tones->wall, tones->floor);
    return rgb_dot(rgb_sub(colour, tones->floor), axis) / fmax(rgb_dot(axis, axis), 1.0);
}

double tones_strangeness(const struct tones *tones, struct rgb colour)
{
    const struct rgb axis = rgb_sub(tones->wall, tones->floor);
    return rgb_distance(colour, rgb_along(tones->floor, axis, share_of_wall(tones, colour)));
}

static uint8_t level_of(const struct tones *tones, struct rgb colour, enum other_colours others)
{
    const double contrast = fmax(rgb_distance(tones->wall, tones->floor), 1.0);
    double share = share_of_wall(tones, colour);
    if (others == OTHERS_ARE_FLOOR)
        share = fmin(share, 1.0) - 1.5 * tones_strangeness(tones, colour) / contrast;
    else if (others == OTHERS_ARE_WALL)
        share = fmax(share, 0.0) + 1.5 * tones_strangeness(tones, colour) / contrast;
    return (uint8_t)(255.0 * clamp(share, 0.0, 1.0) + 0.5);
}

/* What was worked out for a colour. Most pixels repeat one, or nearly. */
struct known_colour {
    uint8_t level, hue, chroma, strangeness;
    bool is_known, is_other;
};

enum { KEPT_BITS = 6, HUES = 12, GREYS = HUES, LEAST_CHROMA = 25, SURELY_STRANGE = 70 };

/* A hue that covers more of the picture than this is the hue of no mark, unless that is bolder. */
static const double common_share = 0.06, bolder = 1.6;

static size_t key_of(const struct image *image, const uint8_t *row, int x)
{
    if (image->bits < 32)
        return (size_t)(image->bits == 8 ? row[x] : row[x / 8] >> x % 8 & 1);
    const struct pixel pixel = ((const struct pixel *)row)[x];
    const int dropped = 8 - KEPT_BITS;
    return (size_t)((pixel.red >> dropped << KEPT_BITS | pixel.green >> dropped) << KEPT_BITS |
                    pixel.blue >> dropped);
}

static struct known_colour work_out(const struct tones *tones, struct rgb colour,
                                    enum other_colours others)
{
    const double strangeness = tones_strangeness(tones, colour);
    const bool is_other = strangeness > least_strangeness;
    const int hue = is_other && rgb_chroma(colour) >= LEAST_CHROMA
                        ? floor_int(rgb_hue(colour) * HUES / 360.0 + 0.5) % HUES
                        : GREYS;
    return (struct known_colour){
        level_of(tones, colour, others),   (uint8_t)hue, (uint8_t)rgb_chroma(colour),
        (uint8_t)fmin(strangeness, 255.0), true,         is_other};
}

struct hue_tally {
    double pixels, chroma;
};

/* In a noisy or unevenly tinted picture, a mark is stranger than most of the strange pixels. */
static int least_for_mark(const double by_strangeness[256], double pixels)
{
    double weak = 0.0;
    for (int i = 0; i < SURELY_STRANGE; i++)
        weak += by_strangeness[i];
    int least = 0;
    for (; weak > 0.004 * pixels && least < SURELY_STRANGE; least++)
        weak -= by_strangeness[least];
    return least;
}

static void drop_common_colours(struct tones *tones, const struct known_colour *known,
                                const struct hue_tally *tallies, int least)
{
    const struct image *image = tones->image;
    const double common = common_share * image->width * image->height;
    double least_chroma[HUES + 1] = {[GREYS] = tallies[GREYS].pixels > common ? LEAST_CHROMA : 0.0};
    for (int hue = 0; hue < HUES; hue++) {
        const double beside =
            fmax(tallies[(hue + 1) % HUES].pixels, tallies[(hue + HUES - 1) % HUES].pixels);
        const bool is_common = tallies[hue].pixels + 0.5 * beside > common;
        least_chroma[hue] =
            is_common ? bolder * tallies[hue].chroma / fmax(tallies[hue].pixels, 1.0) : 0.0;
    }
    for (int y = 0; y < image->height; y++) {
        for (int x = grid_next_in_row(&tones->rare, 0, y, true); x < image->width;
             x = grid_next_in_row(&tones->rare, x + 1, y, true)) {
            const struct known_colour *entry = &known[key_of(image, image_row_bytes(image, y), x)];
            grid_set(&tones->rare, x, y,
                     entry->strangeness >= least && entry->chroma >= least_chroma[entry->hue]);
        }
    }
}

struct tones tones_new(const struct image *image, struct rgb wall, struct rgb floor,
                       enum other_colours others)
{
    struct tones tones = {image, wall,
                          floor, memory_new((size_t)image->height, (size_t)image->width),
                          0.0,   grid_new(image->width, image->height)};
    struct known_colour *known =
        memory_new(image->bits < 32 ? IMAGE_MOST_INDEXED : 1 << 3 * KEPT_BITS, sizeof *known);
    struct hue_tally tallies[HUES + 1] = {{0}};
    double by_strangeness[256] = {0};
    uint8_t *level = tones.levels;
    for (int y = 0; y < image->height; y++) {
        const uint8_t *row = image_row_bytes(image, y);
        for (int x = 0; x < image->width; x++) {
            struct known_colour *entry = &known[key_of(image, row, x)];
            if (!entry->is_known)
                *entry = work_out(&tones, rgb_of(image_pixel(image, x, y)), others);
            *level++ = entry->level;
            if (!entry->is_other)
                continue;
            grid_set(&tones.rare, x, y, true);
            by_strangeness[entry->strangeness]++;
            tallies[entry->hue].pixels++;
            tallies[entry->hue].chroma += entry->chroma;
        }
    }
    tones.other_share = (double)grid_count(&tones.rare) / image->width / image->height;
    drop_common_colours(&tones, known, tallies,
                        least_for_mark(by_strangeness, (double)image->width * image->height));
    free(known);
    return tones;
}

void tones_free(struct tones *tones)
{
    free(tones->levels);
    grid_free(&tones->rare);
}

struct grid tones_walls(const struct tones *tones, double share)
{
    struct grid walls = grid_new(tones->image->width, tones->image->height);
    const int threshold = floor_int(255.0 * share);
    const uint8_t *level = tones->levels;
    for (int y = 0; y < walls.height; y++) {
        for (int x = 0; x < walls.width; x += 64) {
            uint64_t word = 0;
            for (int bit = 0, count = min_int(walls.width - x, 64); bit < count; bit++)
                word |= (uint64_t)(*level++ > threshold) << bit;
            grid_row(&walls, y)[x / 64] = word;
        }
    }
    return walls;
}

bool tones_differ(const struct tones *tones, double share, double other_share)
{
    const int first = floor_int(255.0 * share), second = floor_int(255.0 * other_share);
    const size_t count = (size_t)tones->image->width * (size_t)tones->image->height;
    for (size_t i = 0; i < count; i++)
        if ((tones->levels[i] > first) != (tones->levels[i] > second))
            return true;
    return false;
}

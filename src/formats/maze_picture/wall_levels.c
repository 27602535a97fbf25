#include "formats/maze_picture/wall_levels.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/maze/morphology.h"

/* Compression and a camera's noise give residuals below this. */
static const double least_residual = 24.0;

/* 0 at the floor's colour and 1 at the wall's. */
static double share_of_wall(const struct wall_levels *wall_levels, struct rgb colour)
{
    const struct rgb axis = rgb_sub(wall_levels->wall, wall_levels->floor);
    return rgb_dot(rgb_sub(colour, wall_levels->floor), axis) / fmax(rgb_dot(axis, axis), 1.0);
}

double wall_levels_residual(const struct wall_levels *wall_levels, struct rgb colour)
{
    const struct rgb axis = rgb_sub(wall_levels->wall, wall_levels->floor);
    return rgb_distance(colour,
                        rgb_along(wall_levels->floor, axis, share_of_wall(wall_levels, colour)));
}

static uint8_t level_of(const struct wall_levels *wall_levels, struct rgb colour,
                        enum other_colours others)
{
    const double contrast = fmax(rgb_distance(wall_levels->wall, wall_levels->floor), 1.0);
    double share = share_of_wall(wall_levels, colour);
    if (others == OTHERS_ARE_FLOOR)
        share = fmin(share, 1.0) - 1.5 * wall_levels_residual(wall_levels, colour) / contrast;
    else if (others == OTHERS_ARE_WALL)
        share = fmax(share, 0.0) + 1.5 * wall_levels_residual(wall_levels, colour) / contrast;
    return (uint8_t)(255.0 * clamp(share, 0.0, 1.0) + 0.5);
}

/* An entry in a cache of colours, indexed by key_of(). Most pixels repeat a colour, or nearly. */
struct known_colour {
    uint8_t level, hue, chroma, residual;
    bool is_known, is_other;
};

enum { KEPT_BITS = 6, HUES = 12, GREYS = HUES, LEAST_CHROMA = 25, LARGE_RESIDUAL = 70 };

/* A hue that covers more than this share of the picture is no mark's, except where its chroma is
 * `bolder` times that hue's mean. */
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

static struct known_colour classify_colour(const struct wall_levels *wall_levels, struct rgb colour,
                                           enum other_colours others)
{
    const double residual = wall_levels_residual(wall_levels, colour);
    const bool is_other = residual > least_residual;
    const int hue = is_other && rgb_chroma(colour) >= LEAST_CHROMA
                        ? floor_int(rgb_hue(colour) * HUES / 360.0 + 0.5) % HUES
                        : GREYS;
    return (struct known_colour){
        level_of(wall_levels, colour, others), (uint8_t)hue, (uint8_t)rgb_chroma(colour),
        (uint8_t)fmin(residual, 255.0),        true,         is_other};
}

struct hue_tally {
    double pixels, chroma;
};

/* The least residual that a mark may have. In a noisy or unevenly tinted picture it is raised until
 * few pixels pass. */
static int least_for_mark(const double by_residual[256], double pixels)
{
    double weak = 0.0;
    for (int i = 0; i < LARGE_RESIDUAL; i++)
        weak += by_residual[i];
    int least = 0;
    for (; weak > 0.004 * pixels && least < LARGE_RESIDUAL; least++)
        weak -= by_residual[least];
    return least;
}

/* Removes from `rare` the pixels whose residual is below `least`, or whose hue is common. */
static void drop_common_colours(struct wall_levels *wall_levels, const struct known_colour *known,
                                const struct hue_tally *tallies, int least)
{
    const struct image *image = wall_levels->image;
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
        for (int x = grid_next_in_row(&wall_levels->rare, 0, y, true); x < image->width;
             x = grid_next_in_row(&wall_levels->rare, x + 1, y, true)) {
            const struct known_colour *entry = &known[key_of(image, image_row_bytes(image, y), x)];
            grid_set(&wall_levels->rare, x, y,
                     entry->residual >= least && entry->chroma >= least_chroma[entry->hue]);
        }
    }
}

struct wall_levels wall_levels_new(const struct image *image, struct rgb wall, struct rgb floor,
                                   enum other_colours others)
{
    struct wall_levels wall_levels = {
        image, wall,
        floor, memory_new((size_t)image->height, (size_t)image->width),
        0.0,   grid_new(image->width, image->height)};
    struct known_colour *known =
        memory_new(image->bits < 32 ? IMAGE_MOST_INDEXED : 1 << 3 * KEPT_BITS, sizeof *known);
    struct hue_tally tallies[HUES + 1] = {{0}};
    double by_residual[256] = {0};
    uint8_t *level = wall_levels.levels;
    for (int y = 0; y < image->height; y++) {
        const uint8_t *row = image_row_bytes(image, y);
        for (int x = 0; x < image->width; x++) {
            struct known_colour *entry = &known[key_of(image, row, x)];
            if (!entry->is_known)
                *entry = classify_colour(&wall_levels, rgb_of(image_pixel(image, x, y)), others);
            *level++ = entry->level;
            if (!entry->is_other)
                continue;
            grid_set(&wall_levels.rare, x, y, true);
            by_residual[entry->residual]++;
            tallies[entry->hue].pixels++;
            tallies[entry->hue].chroma += entry->chroma;
        }
    }
    wall_levels.other_share = (double)grid_count(&wall_levels.rare) / image->width / image->height;
    drop_common_colours(&wall_levels, known, tallies,
                        least_for_mark(by_residual, (double)image->width * image->height));
    free(known);
    return wall_levels;
}

void wall_levels_free(struct wall_levels *wall_levels)
{
    free(wall_levels->levels);
    grid_free(&wall_levels->rare);
}

struct grid wall_levels_threshold(const struct wall_levels *wall_levels, double share)
{
    struct grid walls = grid_new(wall_levels->image->width, wall_levels->image->height);
    const int threshold = floor_int(255.0 * share);
    const uint8_t *level = wall_levels->levels;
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

bool wall_levels_differ(const struct wall_levels *wall_levels, double share, double other_share)
{
    const int first = floor_int(255.0 * share), second = floor_int(255.0 * other_share);
    const size_t count = (size_t)wall_levels->image->width * (size_t)wall_levels->image->height;
    for (size_t i = 0; i < count; i++)
        if ((wall_levels->levels[i] > first) != (wall_levels->levels[i] > second))
            return true;
    return false;
}

#include "modes/maze/overlay.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/segment.h"
#include "formats/image/png.h"
#include "formats/maze_picture/rgb.h"
#include "modes/maze/result.h"

enum { TINT_ALPHA = 90, SAMPLED_PIXELS = 400 };

/* How much of each pixel the route and its ends cover, from 0 to 255. */
struct coverage {
    int width, height;
    uint8_t *shares;
};

/* With round ends, and a rim that fades over one pixel. */
static void cover_segment(struct coverage *coverage, struct vec2 from, struct vec2 to,
                          double radius)
{
    const struct box box = box_grown(box_between(from, to), radius + 0.5);
    for (int y = max_int(round_int(box.low.y), 0);
         y <= min_int(round_int(box.high.y), coverage->height - 1); y++) {
        for (int x = max_int(round_int(box.low.x), 0);
             x <= min_int(round_int(box.high.x), coverage->width - 1); x++) {
            const double share =
                clamp(radius + 0.5 - segment_distance(vec2(x, y), from, to), 0.0, 1.0);
            uint8_t *covered = &coverage->shares[(size_t)y * (size_t)coverage->width + (size_t)x];
            *covered = (uint8_t)max_int(*covered, round_int(255.0 * share));
        }
    }
}

static struct coverage cover_route(const struct maze_result *result)
{
    struct coverage coverage = {result->maze->width, result->maze->height, NULL};
    coverage.shares = memory_new((size_t)coverage.width, (size_t)coverage.height);
    const double corridor = result->reading->corridor;
    const double side = max_int(coverage.width, coverage.height);
    const double radius = fmax(fmin(0.16 * corridor, 1.0 + 0.006 * side), 0.5);
    const struct centreline *line = maze_result_centreline(result);
    for (size_t i = 1; i < line->count; i++)
        cover_segment(&coverage, line->points[i - 1], line->points[i], radius);

    const struct point ends[] = {result->ends.start, maze_result_goal(result)};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        cover_segment(&coverage, vec2(ends[i].x, ends[i].y), vec2(ends[i].x, ends[i].y),
                      corridor < 4.0 ? radius : 2.0 * radius);
    return coverage;
}

/* Red, unless much of the picture is too like it. */
static struct pixel choose_ink(const struct image *picture)
{
    static const struct pixel inks[] = {
        {225, 25, 45, 255}, {0, 95, 255, 255}, {0, 200, 70, 255}, {255, 225, 0, 255}};
    size_t best = 0;
    int fewest = SAMPLED_PIXELS;
    for (size_t i = 0; i < COUNT_OF(inks) && fewest > SAMPLED_PIXELS / 50; i++) {
        int clashes = 0;
        for (int n = 0; n < SAMPLED_PIXELS; n++) {
            const double down = (n + 0.5) / SAMPLED_PIXELS, across = fmod(n * M_SQRT2, 1.0);
            const struct pixel pixel = image_pixel(picture, floor_int(across * picture->width),
                                                   floor_int(down * picture->height));
            clashes += pixel.alpha > 0 && rgb_distance(rgb_of(pixel), rgb_of(inks[i])) < 150.0;
        }
        if (clashes < fewest) {
            fewest = clashes;
            best = i;
        }
    }
    return inks[best];
}

struct overlay {
    const struct image *picture;
    const struct grid *reached; /* or null */
    struct coverage coverage;
    struct pixel ink;
};

static void fill_row(void *context, int y, struct pixel *row)
{
    const struct overlay *overlay = context;
    const uint8_t *shares = &overlay->coverage.shares[(size_t)y * (size_t)overlay->coverage.width];
    image_get_row(overlay->picture, y, row);
    struct pixel ink = overlay->ink;
    for (int x = 0; x < overlay->picture->width; x++) {
        const bool is_tinted = overlay->reached && grid_is_free(overlay->reached, x, y);
        ink.alpha = (uint8_t)max_int(shares[x], is_tinted ? TINT_ALPHA : 0);
        if (ink.alpha > 0)
            row[x] = pixel_over(ink, row[x]);
    }
}

bool maze_write_overlay(const void *solved, FILE *out)
{
    const struct maze_result *result = solved;
    const struct image *picture = result->setup->file.picture;
    if (!picture)
        return false;
    struct overlay overlay = {picture, result->is_solved ? NULL : maze_result_reachable(result),
                              cover_route(result), choose_ink(picture)};
    png_write_pixels(&(struct png_rows){picture->width, picture->height, fill_row, &overlay}, out);
    free(overlay.coverage.shares);
    return true;
}

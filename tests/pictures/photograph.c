#include "pictures/photograph.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/segment.h"

struct vec2 photograph_place(const struct photograph *photograph, struct vec2 point)
{
    const struct vec2 from_pivot = vec2_sub(point, photograph->pivot),
                      along = vec2_at_angle(photograph->turn);
    const struct vec2 turned = vec2(vec2_dot(from_pivot, along), vec2_cross(along, from_pivot));
    const double nearness = 1.0 / (1.0 - photograph->slant * turned.y / photograph->radius);
    return vec2_along(photograph->origin, turned, photograph->scale * nearness);
}

static struct box box_of_sides(const struct photograph *photograph, const struct tiling *tiling)
{
    struct box box = box_empty();
    for (const struct tiling_side *side = tiling->sides; side < tiling->sides + tiling->side_count;
         side++)
        box = box_including(
            box_including(box, photograph ? photograph_place(photograph, side->from) : side->from),
            photograph ? photograph_place(photograph, side->to) : side->to);
    return box;
}

static void frame(struct photograph *photograph, const struct tiling *tiling)
{
    struct box box = box_of_sides(NULL, tiling);
    photograph->pivot = box_centre(box);
    photograph->radius = 0.5 * vec2_length(box_size(box));
    photograph->origin = vec2(0, 0);
    box = box_grown(box_of_sides(photograph, tiling),
                    0.5 * photograph->thickness + photograph->margin * photograph->scale);
    photograph->origin = vec2_scale(box.low, -1.0);
    photograph->width = round_int(box_size(box).x) + 1;
    photograph->height = round_int(box_size(box).y) + 1;
}

/* Keeps the most that any one stroke covers of each pixel. */
static void stroke(float *cover, const struct photograph *photograph, struct vec2 from,
                   struct vec2 to, double radius)
{
    const struct box box = box_grown(box_between(from, to), radius + 1.0);

    for (int y = max_int(floor_int(box.low.y), 0); y < fmin(box.high.y, photograph->height); y++) {
        for (int x = max_int(floor_int(box.low.x), 0); x < fmin(box.high.x, photograph->width);
             x++) {

            const double share =
                clamp(radius + 0.5 - segment_distance(vec2(x, y), from, to), 0.0, 1.0);
            cover[y * photograph->width + x] =
                fmaxf(cover[y * photograph->width + x], (float)share);
        }
    }
}

static struct rgb blend(struct rgb from, struct rgb to, double share)
{
    return rgb_along(from, rgb_sub(to, from), share);
}

uint8_t *photograph_take(struct photograph *photograph, const struct tiling *tiling,
                         struct rng *rng)
{
    frame(photograph, tiling);
    const size_t count = (size_t)photograph->width * (size_t)photograph->height;
    float *cover = memory_new(count, sizeof *cover);
    for (const struct tiling_side *side = tiling->sides; side < tiling->sides + tiling->side_count;
         side++)
        if (side->is_wall)
            stroke(cover, photograph, photograph_place(photograph, side->from),
                   photograph_place(photograph, side->to), 0.5 * photograph->thickness);

    const struct vec2 ends[2] = {photograph_place(photograph, tiling->ends[0]),
                                 photograph_place(photograph, tiling->ends[1])};
    const double mark_radius =
        photograph->has_marks ? 0.25 * (photograph->scale - photograph->thickness) : -1.0;
    uint8_t *bytes = memory_new(count, 3), *byte = bytes;
    for (int y = 0; y < photograph->height; y++) {
        for (int x = 0; x < photograph->width; x++) {
            struct rgb colour =
                blend(photograph->floor, photograph->wall, cover[y * photograph->width + x]);
            for (int i = 0; i < 2; i++)
                if (fabs(y - ends[i].y) < mark_radius + 1.0)
                    colour = blend(
                        colour, photograph->marks[i],
                        clamp(mark_radius + 0.5 - vec2_distance(vec2(x, y), ends[i]), 0.0, 1.0));
            const double light = 1.0 - photograph->shade * x / photograph->width;
            const double channels[] = {colour.red, colour.green, colour.blue};
            for (int i = 0; i < 3; i++)
                *byte++ = (uint8_t)clamp(
                    light * channels[i] + rng_between(rng, -photograph->noise, photograph->noise) +
                        0.5,
                    0.0, 255.0);
        }
    }
    free(cover);
    return bytes;
}

#include "formats/maze_picture/widths.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/compare.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/rng.h"

enum { SAMPLES = 300, MOST_TRIES = 30 * SAMPLES };

/* Widths within this factor of the median count as even. A crossing is wider than its corridors. */
static const double even_factor = 2.3;

/* The steps from a pixel to the first of the other kind, wall or floor. If the box's edge or `most`
 * steps come first, it returns that distance for a wall, and 0 for floor. */
static int steps_to_change(const struct grid *walls, struct cell_box box, struct point from,
                           struct point step, int most)
{
    if (step.x != 0)
        most = min_int(most, step.x > 0 ? box.high.x - from.x + 1 : from.x - box.low.x + 1);
    if (step.y != 0)
        most = min_int(most, step.y > 0 ? box.high.y - from.y + 1 : from.y - box.low.y + 1);
    const uint64_t *words = grid_row(walls, -1);
    const int64_t row = (int64_t)walls->stride * 64, stride = step.y * row + step.x;
    const int64_t origin = (from.y + 1) * row + from.x;
    const bool is_wall = bits_test(words, (uint32_t)origin);
    for (int steps = 1; steps < most; steps++)
        if (bits_test(words, (uint32_t)(origin + steps * stride)) != is_wall)
            return steps;
    return is_wall ? most : 0;
}

/* The shortest way across, through a pixel. A slanting way counts only if it is much shorter,
 * since near a corner it always is. Infinite for floor that is open on every line. */
static double width_at(const struct grid *walls, struct cell_box box, struct point pixel)
{
    static const struct point steps[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    double width = INFINITY;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const int most = floor_int(fmin(width, cell_box_side(box))) + 2;
        const int ahead = steps_to_change(walls, box, pixel, steps[i], most);
        const int behind = ahead ? steps_to_change(walls, box, pixel,
                                                   (struct point){-steps[i].x, -steps[i].y}, most)
                                 : 0;
        const double across = (ahead + behind - 1) * (i < 2 ? 1.0 : M_SQRT2);
        if (behind && across < (i < 2 ? width : 0.75 * width) &&
            (i < 2 || across > 0.3 * width || isinf(width)))
            width = across;
    }
    return width;
}

/* A sample falls on a wall or a corridor in proportion to its width. Weighing by a negative power
 * of that makes up for it, so that a dark table or a wide bay counts little. */
static double weighted_median(double *widths, size_t count, double power)
{
    qsort(widths, count, sizeof *widths, compare_doubles);
    double left = 0.0;
    for (size_t i = 0; i < count; i++)
        left += 0.5 * pow(widths[i], power);
    for (size_t i = 0; i < count; i++) {
        left -= pow(widths[i], power);
        if (left < 0.0)
            return widths[i];
    }
    return 1.0;
}

struct widths widths_measure(const struct grid *walls, struct cell_box box,
                             const struct grid *within)
{
    double of_floor[SAMPLES], of_walls[SAMPLES];
    size_t floor_count = 0, wall_count = 0, floor_tried = 0;
    struct rng rng = rng_seeded(1);
    for (int i = 0; i < MOST_TRIES && (floor_tried < SAMPLES || wall_count < SAMPLES / 2); i++) {
        const int x = box.low.x + rng_below(&rng, cell_box_width(box));
        const struct point pixel = {x, box.low.y + rng_below(&rng, cell_box_height(box))};
        const bool is_wall = grid_is_free(walls, pixel.x, pixel.y);
        if ((within && !grid_is_free(within, pixel.x, pixel.y)) ||
            (is_wall ? wall_count == SAMPLES / 2 : floor_tried == SAMPLES))
            continue;
        const double width = width_at(walls, box, pixel);
        floor_tried += !is_wall;
        if (is_wall)
            of_walls[wall_count++] = width;
        else if (isfinite(width))
            of_floor[floor_count++] = width;
    }
    /* The floor gets a milder power, or thin lines between tiles would pass for the corridors. */
    struct widths widths = {weighted_median(of_floor, floor_count, -0.4),
                            weighted_median(of_walls, wall_count, -1.0), 0.0};
    for (size_t i = 0; i < floor_count; i++)
        if (of_floor[i] > widths.corridor / even_factor &&
            of_floor[i] < even_factor * widths.corridor + 1.0)
            widths.evenness += 1.0 / (double)floor_tried;
    return widths;
}

struct widths widths_of_maze(const struct maze *maze)
{
    const struct grid *inside = maze->inside.words ? &maze->inside : NULL;
    struct grid walls = grid_inverted(&maze->grid);
    const struct widths widths =
        widths_measure(&walls, inside ? grid_bounds(inside) : grid_box(&walls), inside);
    grid_free(&walls);
    return widths;
}

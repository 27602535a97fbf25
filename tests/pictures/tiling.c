#include "pictures/tiling.h"

#include <stdlib.h>

#include "base/maths.h"

enum { RING_CELLS = 16 };

static void add_side(struct tiling *tiling, struct vec2 from, struct vec2 to, int cell)
{
    const struct vec2 middle = vec2_lerp(from, to, 0.5);
    for (struct tiling_side *side = tiling->sides; side < tiling->sides + tiling->side_count;
         side++) {
        if (vec2_distance(vec2_lerp(side->from, side->to, 0.5), middle) < 1e-6) {
            side->cells[1] = cell;
            return;
        }
    }
    tiling->sides[tiling->side_count++] = (struct tiling_side){from, to, {cell, -1}, true, false};
}

static void add_cell(struct tiling *tiling, const struct vec2 *corners, int count)
{
    const int cell = tiling->cell_count++;
    for (int i = 0; i < count; i++) {
        tiling->middles[cell] = vec2_along(tiling->middles[cell], corners[i], 1.0 / count);
        add_side(tiling, corners[i], corners[(i + 1) % count], cell);
    }
}

static void add_polygon(struct tiling *tiling, struct vec2 middle, double radius, int count,
                        double turn)
{
    struct vec2 corners[RING_CELLS];
    for (int i = 0; i < count; i++)
        corners[i] = vec2_along(middle, vec2_at_angle(turn + 2.0 * M_PI * i / count), radius);
    add_cell(tiling, corners, count);
}

static void add_rings(struct tiling *tiling, int rings)
{
    const double inner = 2.6, step = 2.0 * M_PI / RING_CELLS;
    add_polygon(tiling, vec2(0, 0), inner, RING_CELLS, 0.0);
    for (int ring = 0; ring < rings; ring++) {
        for (int i = 0; i < RING_CELLS; i++) {
            const struct vec2 a = vec2_at_angle(i * step), b = vec2_at_angle((i + 1) * step);
            const double radius = inner + ring;
            add_cell(tiling,
                     (struct vec2[]){vec2_scale(a, radius), vec2_scale(b, radius),
                                     vec2_scale(b, radius + 1.0), vec2_scale(a, radius + 1.0)},
                     4);
        }
    }
}

static void add_cells(struct tiling *tiling, enum tiling_shape shape, int size)
{
    const double root = sqrt(3.0);
    if (shape == TILING_RINGS)
        add_rings(tiling, size / 3);
    for (int y = 0; y < size; y++) {
        for (int x = 0; shape == TILING_SQUARES && x < size + 2; x++)
            add_polygon(tiling, vec2(x, y), M_SQRT1_2, 4, M_PI / 4.0);
        for (int x = 0; shape == TILING_HEXAGONS && x < size; x++)
            add_polygon(tiling, vec2(1.3 * (x + 0.5 * (y % 2)), 0.65 * root * y), 1.3 / root, 6,
                        M_PI / 6.0);
        for (int x = 0; shape == TILING_TRIANGLES && x <= 2 * y; x++)
            add_polygon(tiling, vec2(0.7 * (x - y), 0.7 * root * (y + (x % 2 ? 1.0 : 2.0) / 3.0)),
                        1.4 / root, 3, x % 2 ? M_PI / 2.0 : -M_PI / 2.0);
    }
}

/* Depth first. `entered_by` gets the side through which each cell was reached. */
static void carve(struct tiling *tiling, int first, int *entered_by, struct rng *rng)
{
    int stack[TILING_MOST_CELLS] = {first};
    bool is_reached[TILING_MOST_CELLS] = {false};
    is_reached[first] = true;
    for (int depth = 0; depth >= 0;) {
        int chosen = -1, next = -1, choices = 0;
        for (int i = 0; i < tiling->side_count; i++) {
            const int *cells = tiling->sides[i].cells;
            const int other = cells[0] == stack[depth]   ? cells[1]
                              : cells[1] == stack[depth] ? cells[0]
                                                         : -1;
            if (other >= 0 && !is_reached[other] && rng_below(rng, ++choices) == 0) {
                chosen = i;
                next = other;
            }
        }
        if (chosen < 0) {
            depth--;
            continue;
        }
        tiling->sides[chosen].is_wall = false;
        entered_by[next] = chosen;
        is_reached[next] = true;
        stack[++depth] = next;
    }
}

static struct vec2 middle_of(const struct tiling_side *side)
{
    return vec2_lerp(side->from, side->to, 0.5);
}

/* The outer side that is nearest to a point on a circle round the maze. */
static struct tiling_side *outer_side_at(struct tiling *tiling, double angle)
{
    struct box box = box_empty();
    for (int i = 0; i < tiling->cell_count; i++)
        box = box_including(box, tiling->middles[i]);
    const struct vec2 far =
        vec2_along(box_centre(box), vec2_at_angle(angle), 0.5 * box_size(box).x);
    struct tiling_side *best = NULL;
    for (struct tiling_side *side = tiling->sides; side < tiling->sides + tiling->side_count;
         side++)
        if (side->cells[1] < 0 &&
            (!best || vec2_distance(middle_of(side), far) < vec2_distance(middle_of(best), far)))
            best = side;
    return best;
}

void tiling_make(struct tiling *tiling, enum tiling_shape shape, int size, enum tiling_ends ends,
                 bool is_sealed, struct rng *rng)
{
    *tiling = (struct tiling){0};
    add_cells(tiling, shape, size);
    const double angle = rng_between(rng, 0.0, 2.0 * M_PI);
    int cells[2];
    for (int i = 0; i < 2; i++) {
        struct tiling_side *side = outer_side_at(tiling, angle + i * M_PI);
        const bool is_middle = i == 1 && ends == TILING_GAP_TO_MIDDLE;
        cells[i] = is_middle || !side ? 0 : side->cells[0];
        tiling->ends[i] = tiling->middles[cells[i]];
        if (side && !is_middle && ends != TILING_CLOSED) {
            side->is_wall = false;
            tiling->ends[i] = middle_of(side);
        }
    }

    int entered_by[TILING_MOST_CELLS] = {0}, steps = 0;
    carve(tiling, cells[0], entered_by, rng);
    struct tiling_side *seal = NULL;
    for (int cell = cells[1]; cell != cells[0];) {
        struct tiling_side *side = &tiling->sides[entered_by[cell]];
        side->is_on_route = true;
        /* A seal at an end would make its gap a mere bay in the outer wall. */
        const bool is_at_end =
            cell == cells[1] || side->cells[0] == cells[0] || side->cells[1] == cells[0];
        if (!is_at_end && rng_below(rng, ++steps) == 0)
            seal = side;
        cell = side->cells[0] == cell ? side->cells[1] : side->cells[0];
    }
    if (is_sealed && seal)
        seal->is_wall = true;
    tiling->is_sealed = is_sealed && seal;
}

#include "sim/roll/terrain.h"

#include <assert.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/sorted.h"

/* Heights are looked up by x, which could not tell the parts of a steeper cliff apart. */
#define STEEPEST 1e6

/* By what fraction a rounding may be too large and still be taken as meant to fit exactly. */
#define ROUNDING_EXCESS 1e-4

struct roll_terrain roll_terrain_sine(double amplitude, double wavenumber)
{
    return (struct roll_terrain){.amplitude = amplitude, .wavenumber = wavenumber};
}

struct roll_terrain roll_terrain_of_points(struct roll_terrain_point *points, size_t count)
{
    assert(count >= 2);
    for (size_t i = 1; i < count; i++) {
        const struct vec2 before = points[i - 1].at;
        const double least = before.x + fabs(points[i].at.y - before.y) / STEEPEST;
        points[i].at.x = fmax(points[i].at.x, fmax(least, nextafter(before.x, INFINITY)));
    }
    points[0].rounding = 0.0;
    points[count - 1].rounding = 0.0;
    return (struct roll_terrain){.points = points, .count = count};
}

void roll_terrain_free(struct roll_terrain *terrain)
{
    free(terrain->points);
    *terrain = (struct roll_terrain){0};
}

double roll_terrain_left(const struct roll_terrain *terrain)
{
    return roll_terrain_is_sine(terrain) ? -INFINITY : terrain->points[0].at.x;
}

double roll_terrain_right(const struct roll_terrain *terrain)
{
    return roll_terrain_is_sine(terrain) ? INFINITY : terrain->points[terrain->count - 1].at.x;
}

/* From a point to the next, as if neither were rounded. */
static struct roll_piece chord(const struct roll_terrain *terrain, size_t index)
{
    const struct vec2 from = terrain->points[index].at;
    const struct vec2 step = vec2_sub(terrain->points[index + 1].at, from);
    const double length = hypot(step.x, step.y);
    return (struct roll_piece){
        .start = from, .tangent = {step.x / length, step.y / length}, .length = length};
}

double roll_terrain_turn(const struct roll_terrain *terrain, size_t index)
{
    const struct vec2 in = chord(terrain, index - 1).tangent;
    const struct vec2 out = chord(terrain, index).tangent;
    return vec2_turn(in, out);
}

/* How much of each neighbouring edge the arc at a point replaces. */
static double setback(const struct roll_terrain *terrain, size_t index)
{
    const double rounding = terrain->points[index].rounding;
    return rounding > 0.0 ? rounding * tan(0.5 * fabs(roll_terrain_turn(terrain, index))) : 0.0;
}

/* The share of its rounding that a point has room for, once those before it have theirs. */
static double share_that_fits(const struct roll_terrain *terrain, size_t index)
{
    const double needed = setback(terrain, index);
    if (needed == 0.0)
        return 1.0;
    const double behind = chord(terrain, index - 1).length - setback(terrain, index - 1);
    return clamp(fmin(behind, chord(terrain, index).length) / needed, 0.0, 1.0);
}

bool roll_terrain_fit_roundings(struct roll_terrain *terrain, size_t *misfit, double *largest)
{
    for (size_t i = 1; i + 1 < terrain->count; i++) {
        const double share = share_that_fits(terrain, i);
        if (share * (1.0 + ROUNDING_EXCESS) < 1.0) {
            *misfit = i;
            *largest = terrain->points[i].rounding * share;
            return false;
        }
        terrain->points[i].rounding *= share;
    }
    return true;
}

void roll_terrain_trim_roundings(struct roll_terrain *terrain)
{
    for (size_t i = 1; i + 1 < terrain->count; i++)
        terrain->points[i].rounding *= share_that_fits(terrain, i);
}

struct roll_piece roll_terrain_edge(const struct roll_terrain *terrain, size_t index)
{
    const struct roll_piece whole = chord(terrain, index);
    struct roll_piece edge = roll_piece_from(&whole, setback(terrain, index));
    edge.length = fmax(edge.length - setback(terrain, index + 1), 0.0);
    return edge;
}

struct roll_piece roll_terrain_corner(const struct roll_terrain *terrain, size_t index)
{
    const struct roll_terrain_point *point = &terrain->points[index];
    if (point->rounding == 0.0)
        return (struct roll_piece){.start = point->at, .tangent = {1.0, 0.0}};

    const struct vec2 tangent = chord(terrain, index - 1).tangent;
    const double turn = roll_terrain_turn(terrain, index);
    return (struct roll_piece){.start = vec2_along(point->at, tangent, -setback(terrain, index)),
                               .tangent = tangent,
                               .curvature = sign(turn) / point->rounding,
                               .length = fabs(turn) * point->rounding};
}

/* The last point, short of the final one, that is not to the right of x. */
static size_t point_before(const struct roll_terrain *terrain, double x)
{
    return sorted_last_at_most(&terrain->points[0].at.x, sizeof *terrain->points,
                               terrain->count - 1, x);
}

double roll_terrain_height(const struct roll_terrain *terrain, double x)
{
    if (roll_terrain_is_sine(terrain))
        return terrain->amplitude * sin(terrain->wavenumber * x);

    x = clamp(x, roll_terrain_left(terrain), roll_terrain_right(terrain));
    const size_t index = point_before(terrain, x);
    for (size_t i = index; i <= index + 1; i++) {
        const struct roll_piece arc = roll_terrain_corner(terrain, i);
        if (arc.length > 0.0 && x > arc.start.x && x < roll_piece_end(&arc).x)
            return roll_piece_height(&arc, x);
    }
    const struct vec2 from = terrain->points[index].at;
    const struct vec2 to = terrain->points[index + 1].at;
    return lerp(from.y, to.y, (x - from.x) / (to.x - from.x));
}

static struct box including_height(struct box box, const struct roll_terrain *terrain, double x)
{
    return x > box.low.x && x < box.high.x
               ? box_including(box, vec2(x, roll_terrain_height(terrain, x)))
               : box;
}

struct box roll_terrain_bounds(const struct roll_terrain *terrain, double left, double right)
{
    struct box box = box_including(box_empty(), vec2(left, roll_terrain_height(terrain, left)));
    box = box_including(box, vec2(right, roll_terrain_height(terrain, right)));

    if (roll_terrain_is_sine(terrain)) {
        const double half_wave = M_PI / fabs(terrain->wavenumber);
        const double extreme = (ceil(left / half_wave - 0.5) + 0.5) * half_wave;
        box = including_height(box, terrain, extreme);
        return including_height(box, terrain, extreme + half_wave);
    }
    const size_t last = point_before(terrain, right) + 1;
    for (size_t i = point_before(terrain, left); i <= last; i++) {
        const struct roll_piece arc = roll_terrain_corner(terrain, i);
        if (arc.length > 0.0)
            box = including_height(box, terrain, arc.start.x - arc.tangent.y / arc.curvature);
        else if (arc.start.x > left && arc.start.x < right)
            box = box_including(box, arc.start);
    }
    return box;
}

#include "sim/board/visibility.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/sorted.h"

static void add_range(struct visibility_ranges *list, double low, double high)
{
    list->ranges =
        memory_reserve(list->ranges, &list->capacity, list->count + 1, sizeof *list->ranges);
    list->ranges[list->count++] = (struct visibility_range){low, high};
}

void visibility_begin(struct visibility *visibility, const struct board_space *space,
                      struct orbit orbit, struct vec2 heading, double most_turn)
{
    visibility->space = space;
    visibility->orbit = orbit;
    visibility->heading = heading;
    visibility->inner = visibility->outer = -1.0;
    visibility->open.count = visibility->occluded.count = 0;
    add_range(&visibility->open, -ORBIT_ANGLE_TOLERANCE, most_turn + ORBIT_ANGLE_TOLERANCE);
}

static int compare_ranges(const void *left, const void *right)
{
    const struct visibility_range *a = left;
    const struct visibility_range *b = right;
    return (a->low > b->low) - (a->low < b->low);
}

static void subtract_occluded(struct visibility *visibility)
{
    struct visibility_ranges *occluded = &visibility->occluded;
    if (occluded->count == 0)
        return;
    qsort(occluded->ranges, occluded->count, sizeof *occluded->ranges, compare_ranges);

    struct visibility_ranges left = visibility->scratch;
    left.count = 0;
    size_t next = 0;
    double occluded_until = -INFINITY;
    for (size_t i = 0; i < visibility->open.count; i++) {
        const struct visibility_range open = visibility->open.ranges[i];
        for (; next < occluded->count && occluded->ranges[next].low <= open.high; next++) {
            const double low = fmax(open.low, occluded_until);
            if (low <= occluded->ranges[next].low)
                add_range(&left, low, occluded->ranges[next].low);
            occluded_until = fmax(occluded_until, occluded->ranges[next].high);
        }
        if (occluded_until <= open.high)
            add_range(&left, fmax(open.low, occluded_until), open.high);
    }
    visibility->scratch = visibility->open;
    visibility->open = left;
    occluded->count = 0;
}

/* The box round the open lines, as far as they run within the square. */
static struct box open_region(const struct visibility *visibility)
{
    const struct vec2 centre = visibility->orbit.centre;
    const double sense = orbit_sense(visibility->orbit);
    const double base = atan2(visibility->heading.y, visibility->heading.x);
    const double reach = M_SQRT2 * visibility->outer;
    struct box region = box_around(centre, 0.0);
    for (size_t i = 0; i < visibility->open.count; i++) {
        const double one = base + sense * visibility->open.ranges[i].low;
        const double other = base + sense * visibility->open.ranges[i].high;
        region = box_including(region, vec2_along(centre, vec2_at_angle(one), reach));
        region = box_including(region, vec2_along(centre, vec2_at_angle(other), reach));
        for (int axis = floor_int(fmin(one, other) / M_PI_2) + 1; axis * M_PI_2 < fmax(one, other);
             axis++)
            region = box_including(region, vec2_along(centre, vec2_at_angle(axis * M_PI_2), reach));
    }
    const double rounding = 4.0 * visibility->space->tolerance;
    return box_grown(box_common(box_grown(region, fabs(visibility->orbit.radius)),
                                box_around(centre, visibility->outer)),
                     rounding);
}

/* The open lines lie between the first and the last, but for the part of the last that the orbit
 * has yet to reach. */
static void set_sides(struct visibility *visibility)
{
    const double sense = orbit_sense(visibility->orbit);
    const double base = atan2(visibility->heading.y, visibility->heading.x);
    const double turns[] = {visibility->open.ranges[0].low,
                            visibility->open.ranges[visibility->open.count - 1].high};
    const double margins[] = {0.0,
                              fabs(visibility->orbit.radius) * (1.0 - cos(turns[1] - turns[0]))};
    for (int i = 0; i < 2; i++) {
        const struct vec2 heading = vec2_at_angle(base + sense * turns[i]);
        const struct vec2 inwards = vec2_scale(vec2_perp(heading), i == 0 ? sense : -sense);
        const double least =
            vec2_dot(inwards, orbit_point(visibility->orbit, heading)) - margins[i];
        visibility->sides[i] =
            turns[1] - turns[0] < 0.99 * M_PI
                ? (struct board_half_plane){inwards, least - 8.0 * visibility->space->tolerance}
                : (struct board_half_plane){{0.0, 0.0}, -INFINITY};
    }
}

/* Obstacles may crowd far closer than their mean spacing, as the ends of long walls do. */
static double first_half_side(const struct visibility *visibility)
{
    const double radius = fabs(visibility->orbit.radius),
                 spacing = board_space_spacing(visibility->space);
    return 2.0 * radius + (radius > 0.0 ? fmin(spacing, 8.0 * radius) : spacing);
}

bool visibility_widen(struct visibility *visibility)
{
    const struct vec2 size = box_size(visibility->space->bounds);
    subtract_occluded(visibility);
    if (visibility->open.count == 0 ||
        visibility->outer > fmax(size.x, size.y) + fabs(visibility->orbit.radius))
        return false;
    visibility->inner = visibility->outer;
    visibility->outer =
        visibility->inner > 0.0 ? 2.0 * visibility->inner : first_half_side(visibility);
    visibility->region = open_region(visibility);
    set_sides(visibility);
    return true;
}

void visibility_occlude(struct visibility *visibility, const struct obstacle *obstacle)
{
    /* Only the part within the square is surely nearer than all that lies outside it. */
    const struct orbit orbit = visibility->orbit;
    const struct box core =
        box_common(obstacle->core, box_around(orbit.centre, visibility->outer - obstacle->radius));
    if (core.low.x > core.high.x || core.low.y > core.high.y)
        return;

    /* Once its radius is cut so that it is clear of the orbit, it lies beyond a line across
     * `towards`, so the headings that meet it are one range within a quarter turn of that. */
    const double tolerance = visibility->space->tolerance;
    const struct vec2 towards = vec2_sub(box_nearest(core, orbit.centre), orbit.centre);
    const double radius =
        fmin(obstacle->radius, vec2_length(towards) - fabs(orbit.radius)) - 4.0 * tolerance;
    if (radius <= 0.0)
        return;

    const struct vec2 ahead = vec2_unit(towards);
    double least = 1.0;
    double most = -1.0;
    for (int edge = 0; edge < (obstacle->kind == OBSTACLE_HOLE ? 2 : 8); edge++) {
        const struct orbit corner = {box_corner(core, edge / 2), edge % 2 == 0 ? radius : -radius};
        struct vec2 heading;
        if (orbit_tangent(orbit, corner, tolerance, &heading)) {
            const double sine = orbit_sense(orbit) * vec2_cross(ahead, heading);
            least = sine < least ? sine : least;
            most = sine > most ? sine : most;
        }
    }
    const double middle = orbit_turn(orbit, visibility->heading, ahead);
    const double low = middle + asin(fmax(least, -1.0)) + ORBIT_ANGLE_TOLERANCE;
    const double high = middle + asin(fmin(most, 1.0)) - ORBIT_ANGLE_TOLERANCE;
    if (low >= high)
        return;
    add_range(&visibility->occluded, low, high);
    if (high > 2.0 * M_PI - ORBIT_ANGLE_TOLERANCE)
        add_range(&visibility->occluded, low - 2.0 * M_PI, high - 2.0 * M_PI);
    if (low < ORBIT_ANGLE_TOLERANCE)
        add_range(&visibility->occluded, low + 2.0 * M_PI, high + 2.0 * M_PI);
}

bool visibility_ring_contains(const struct visibility *visibility, struct vec2 point)
{
    const struct vec2 offset = vec2_sub(point, visibility->orbit.centre);
    const double distance = fabs(offset.x) > fabs(offset.y) ? fabs(offset.x) : fabs(offset.y);
    return distance > visibility->inner && distance <= visibility->outer;
}

bool visibility_is_open(const struct visibility *visibility, double turn)
{
    const size_t index =
        sorted_last_at_most(&visibility->open.ranges[0].low, sizeof *visibility->open.ranges,
                            visibility->open.count, turn);
    return turn >= visibility->open.ranges[index].low &&
           turn <= visibility->open.ranges[index].high;
}

void visibility_free(struct visibility *visibility)
{
    free(visibility->open.ranges);
    free(visibility->occluded.ranges);
    free(visibility->scratch.ranges);
    *visibility = (struct visibility){0};
}

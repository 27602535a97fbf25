#include "sim/board/sight.h"

#include <stdlib.h>

#include "base/memory.h"

bool orbit_tangent(struct sight_orbit from, struct sight_orbit to, double slack,
                   struct vec2 *heading)
{
    const struct vec2 between = vec2_sub(to.centre, from.centre);
    const double distance = vec2_length(between);
    const double offset = to.radius - from.radius;
    if (distance <= slack || distance < fabs(offset) - 2.0 * slack)
        return false;
    /* Circles that touch are joined by a line of no length, which a square root would blur. */
    const bool touches = distance < fabs(offset) + slack;
    const double sine = touches ? sign(offset) : offset / distance;
    const double cosine = touches ? 0.0 : sqrt(1.0 - sine * sine);
    *heading = vec2_scale(vec2_along(vec2_scale(between, cosine), vec2_perp(between), -sine),
                          1.0 / distance);
    return true;
}

static double turning_sense(struct sight_orbit orbit)
{
    return orbit.radius < 0.0 ? -1.0 : 1.0;
}

double orbit_turn(struct sight_orbit orbit, struct vec2 from, struct vec2 to)
{
    const double turn = turning_sense(orbit) * atan2(vec2_cross(from, to), vec2_dot(from, to));
    return turn < -ANGLE_SLACK ? turn + 2.0 * M_PI : turn;
}

static void add_range(struct sight_turn_list *list, double low, double high)
{
    list->ranges =
        memory_reserve(list->ranges, &list->capacity, list->count + 1, sizeof *list->ranges);
    list->ranges[list->count++] = (struct sight_turn_range){low, high};
}

void sight_begin(struct sight *sight, const struct space *space, struct sight_orbit orbit,
                 struct vec2 heading, double most_turn)
{
    sight->space = space;
    sight->orbit = orbit;
    sight->heading = heading;
    sight->inner = sight->outer = -1.0;
    sight->open.count = sight->shaded.count = 0;
    add_range(&sight->open, -ANGLE_SLACK, most_turn + ANGLE_SLACK);
}

static int compare_ranges(const void *left, const void *right)
{
    const struct sight_turn_range *a = left;
    const struct sight_turn_range *b = right;
    return (a->low > b->low) - (a->low < b->low);
}

static void close_shaded(struct sight *sight)
{
    struct sight_turn_list *shaded = &sight->shaded;
    if (shaded->count == 0)
        return;
    qsort(shaded->ranges, shaded->count, sizeof *shaded->ranges, compare_ranges);

    struct sight_turn_list left = sight->spare;
    left.count = 0;
    size_t next = 0;
    double dark_until = -INFINITY;
    for (size_t i = 0; i < sight->open.count; i++) {
        const struct sight_turn_range open = sight->open.ranges[i];
        for (; next < shaded->count && shaded->ranges[next].low <= open.high; next++) {
            const double low = fmax(open.low, dark_until);
            if (low <= shaded->ranges[next].low)
                add_range(&left, low, shaded->ranges[next].low);
            dark_until = fmax(dark_until, shaded->ranges[next].high);
        }
        if (dark_until <= open.high)
            add_range(&left, fmax(open.low, dark_until), open.high);
    }
    sight->spare = sight->open;
    sight->open = left;
    shaded->count = 0;
}

/* The box round the open lines, as far as they run within the square. */
static struct box open_region(const struct sight *sight)
{
    const struct vec2 centre = sight->orbit.centre;
    const double sense = turning_sense(sight->orbit);
    const double base = atan2(sight->heading.y, sight->heading.x);
    const double reach = M_SQRT2 * sight->outer;
    struct box region = box_around(centre, 0.0);
    for (size_t i = 0; i < sight->open.count; i++) {
        const double one = base + sense * sight->open.ranges[i].low;
        const double other = base + sense * sight->open.ranges[i].high;
        region = box_including(region, vec2_along(centre, vec2_at_angle(one), reach));
        region = box_including(region, vec2_along(centre, vec2_at_angle(other), reach));
        for (int axis = floor_int(fmin(one, other) / M_PI_2) + 1; axis * M_PI_2 < fmax(one, other);
             axis++)
            region = box_including(region, vec2_along(centre, vec2_at_angle(axis * M_PI_2), reach));
    }
    const double rounding = 4.0 * sight->space->slack;
    return box_grown(
        box_common(box_grown(region, fabs(sight->orbit.radius)), box_around(centre, sight->outer)),
        rounding);
}

/* The open lines lie between the first and the last, but for the part of the last that the orbit
 * has yet to reach. */
static void set_sides(struct sight *sight)
{
    const double sense = turning_sense(sight->orbit);
    const double base = atan2(sight->heading.y, sight->heading.x);
    const double turns[] = {sight->open.ranges[0].low,
                            sight->open.ranges[sight->open.count - 1].high};
    const double margins[] = {0.0, fabs(sight->orbit.radius) * (1.0 - cos(turns[1] - turns[0]))};
    for (int i = 0; i < 2; i++) {
        const struct vec2 heading = vec2_at_angle(base + sense * turns[i]);
        const struct vec2 inwards = vec2_scale(vec2_perp(heading), i == 0 ? sense : -sense);
        const double least = vec2_dot(inwards, orbit_point(sight->orbit, heading)) - margins[i];
        sight->sides[i] = turns[1] - turns[0] < 0.99 * M_PI
                              ? (struct half_plane){inwards, least - 8.0 * sight->space->slack}
                              : (struct half_plane){{0.0, 0.0}, -INFINITY};
    }
}

/* Obstacles may crowd far closer than their mean spacing, as the ends of long walls do. */
static double first_reach(const struct sight *sight)
{
    const double radius = fabs(sight->orbit.radius), spacing = space_spacing(sight->space);
    return 2.0 * radius + (radius > 0.0 ? fmin(spacing, 8.0 * radius) : spacing);
}

bool sight_widen(struct sight *sight)
{
    const struct vec2 size = box_size(sight->space->bounds);
    close_shaded(sight);
    if (sight->open.count == 0 || sight->outer > fmax(size.x, size.y) + fabs(sight->orbit.radius))
        return false;
    sight->inner = sight->outer;
    sight->outer = sight->inner > 0.0 ? 2.0 * sight->inner : first_reach(sight);
    sight->region = open_region(sight);
    set_sides(sight);
    return true;
}

void sight_shade(struct sight *sight, const struct obstacle *obstacle)
{
    /* Only the part within the square is surely nearer than all that lies outside it. */
    const struct sight_orbit orbit = sight->orbit;
    const struct box core =
        box_common(obstacle->core, box_around(orbit.centre, sight->outer - obstacle->radius));
    if (core.low.x > core.high.x || core.low.y > core.high.y)
        return;

    /* Thinned until it is off the orbit, it lies beyond a line across `towards`, so the headings
     * that meet it are one range within a quarter turn of that. */
    const double slack = sight->space->slack;
    const struct vec2 towards = vec2_sub(box_nearest(core, orbit.centre), orbit.centre);
    const double radius =
        fmin(obstacle->radius, vec2_length(towards) - fabs(orbit.radius)) - 4.0 * slack;
    if (radius <= 0.0)
        return;

    const struct vec2 ahead = vec2_unit(towards);
    double least = 1.0;
    double most = -1.0;
    for (int edge = 0; edge < (obstacle->kind == OBSTACLE_HOLE ? 2 : 8); edge++) {
        const struct sight_orbit corner = {box_corner(core, edge / 2),
                                           edge % 2 == 0 ? radius : -radius};
        struct vec2 heading;
        if (orbit_tangent(orbit, corner, slack, &heading)) {
            const double sine = turning_sense(orbit) * vec2_cross(ahead, heading);
            least = sine < least ? sine : least;
            most = sine > most ? sine : most;
        }
    }
    const double middle = orbit_turn(orbit, sight->heading, ahead);
    const double low = middle + asin(fmax(least, -1.0)) + ANGLE_SLACK;
    const double high = middle + asin(fmin(most, 1.0)) - ANGLE_SLACK;
    if (low >= high)
        return;
    add_range(&sight->shaded, low, high);
    if (high > 2.0 * M_PI - ANGLE_SLACK)
        add_range(&sight->shaded, low - 2.0 * M_PI, high - 2.0 * M_PI);
    if (low < ANGLE_SLACK)
        add_range(&sight->shaded, low + 2.0 * M_PI, high + 2.0 * M_PI);
}

bool sight_reaches(const struct sight *sight, struct vec2 point)
{
    const struct vec2 offset = vec2_sub(point, sight->orbit.centre);
    const double distance = fabs(offset.x) > fabs(offset.y) ? fabs(offset.x) : fabs(offset.y);
    return distance > sight->inner && distance <= sight->outer;
}

bool sight_is_open(const struct sight *sight, double turn)
{
    size_t low = 0;
    for (size_t high = sight->open.count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        if (sight->open.ranges[middle].low <= turn)
            low = middle;
        else
            high = middle;
    }
    return turn >= sight->open.ranges[low].low && turn <= sight->open.ranges[low].high;
}

void sight_free(struct sight *sight)
{
    free(sight->open.ranges);
    free(sight->shaded.ranges);
    free(sight->spare.ranges);
    *sight = (struct sight){0};
}

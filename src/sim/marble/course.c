#include "sim/marble/course.h"

#include "base/maths.h"
#include "base/rng.h"
#include "sim/ground/surface.h"
#include "sim/route/route.h"

/* In metres. */
#define RIM_WIDTH 1.0
#define CLEAR_RADIUS 0.4 /* the radius round each end that no obstacle enters */

#define GENTLE_SLOPE 0.18 /* radians */

/* A hill along a line segment; with a negative height, a pit. */
struct feature {
    struct vec2 from, to;
    double width, height; /* the width is from the middle line to the foot */
};

static double distance_to(const struct feature *feature, struct vec2 at)
{
    const struct vec2 along = vec2_sub(feature->to, feature->from);
    const double share =
        vec2_dot(vec2_sub(at, feature->from), along) / (vec2_dot(along, along) + 1e-12);
    return vec2_distance(at, vec2_along(feature->from, along, clamp(share, 0.0, 1.0)));
}

/* Falls from 1 at distance 0 to 0 at distance 1, where its slope and curvature are 0 too. */
static double bump(double distance)
{
    const double rest = 1.0 - square(distance);
    return rest > 0.0 ? rest * rest * rest : 0.0;
}

static double *height_at(struct heightmap *map, int x, int y)
{
    return &map->heights[heightmap_index(map, (struct point){x, map->height - 1 - y})];
}

static void add_feature(struct heightmap *map, const struct feature *feature)
{
    const struct box box = box_grown(box_between(feature->from, feature->to), feature->width);
    const int right = min_int(floor_int(box.high.x / COURSE_CELL), map->width - 1);
    const int top = min_int(floor_int(box.high.y / COURSE_CELL), map->height - 1);
    for (int y = max_int(floor_int(box.low.y / COURSE_CELL), 0); y <= top; y++) {
        for (int x = max_int(floor_int(box.low.x / COURSE_CELL), 0); x <= right; x++) {
            const double distance = distance_to(feature, vec2(x * COURSE_CELL, y * COURSE_CELL));
            *height_at(map, x, y) += feature->height * bump(distance / feature->width);
        }
    }
}

static struct vec2 random_place(struct rng *rng, struct vec2 low, struct vec2 high)
{
    const double x = rng_between(rng, low.x, high.x);
    return vec2(x, rng_between(rng, low.y, high.y));
}

static struct feature random_ridge(struct rng *rng, struct vec2 middle, struct vec2 direction,
                                   double size)
{
    const struct vec2 half = vec2_scale(vec2_unit(direction), size * rng_between(rng, 0.6, 1.4));
    const double width = size * rng_between(rng, 1.2, 1.5);
    return (struct feature){vec2_sub(middle, half), vec2_add(middle, half), width,
                            width * size * rng_between(rng, 0.65, 0.85)};
}

static void add_if_clear(struct marble_course *course, const struct feature *feature)
{
    if (fmin(distance_to(feature, course->start), distance_to(feature, course->goal)) >
        feature->width + CLEAR_RADIUS)
        add_feature(&course->map, feature);
}

static void add_swells(struct marble_course *course, struct rng *rng, struct vec2 far)
{
    for (int i = 0; i < 2 + floor_int(far.x * far.y / 6.0); i++) {
        const struct vec2 at = random_place(rng, vec2(0.0, 0.0), far);
        const double width = rng_between(rng, 1.5, 3.0);
        const struct feature swell = {at, at, width, width * rng_between(rng, -0.04, 0.04)};
        add_feature(&course->map, &swell);
    }
}

static void add_obstacles(struct marble_course *course, struct rng *rng, struct vec2 far,
                          double size)
{
    const struct vec2 line = vec2_sub(course->goal, course->start);
    const struct vec2 across = vec2_unit(vec2_perp(line));
    const double ahead = fmin(size * rng_between(rng, 2.0, 2.8), 0.5 * vec2_length(line));
    const struct vec2 middle = vec2_along(vec2_along(course->start, vec2_unit(line), ahead), across,
                                          size * rng_between(rng, -0.4, 0.4));
    const struct vec2 askew = vec2_along(across, vec2_unit(line), rng_between(rng, -0.15, 0.15));
    const struct feature barrier = random_ridge(rng, middle, askew, size);
    add_feature(&course->map, &barrier);

    for (int i = 0; i < floor_int(far.x * far.y / 16.0); i++) {
        const struct vec2 at = random_place(rng, vec2(0.0, 0.0), far);
        const struct vec2 direction = random_place(rng, vec2(-1.0, -1.0), vec2(1.0, 1.0));
        struct feature feature = random_ridge(rng, at, direction, size);
        const int kind = rng_below(rng, 4);
        if (kind > 0)
            feature.from = feature.to = at;
        if (kind == 1)
            feature.height *= -0.5;
        if (distance_to(&barrier, at) > 2.2 * feature.width)
            add_if_clear(course, &feature);
    }
}

/* The heights are rounded to a tenth of a millimetre, so that a saved course is the same. */
static void add_rim_and_round(struct heightmap *map)
{
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            const double across = min_int(x, map->width - 1 - x) * COURSE_CELL / RIM_WIDTH;
            const double up = min_int(y, map->height - 1 - y) * COURSE_CELL / RIM_WIDTH;
            const double rim = square(fmax(1.0 - across, 0.0)) + square(fmax(1.0 - up, 0.0));
            *height_at(map, x, y) = floor((*height_at(map, x, y) + 0.3 * rim) * 1e4 + 0.5) / 1e4;
        }
    }
}

static struct vec2 nearest_cell_centre(struct vec2 at)
{
    return vec2(COURSE_CELL * round_int(at.x / COURSE_CELL),
                COURSE_CELL * round_int(at.y / COURSE_CELL));
}

/* The ends are at opposite ends of the longer side. */
static void place_ends(struct marble_course *course, struct rng *rng, struct vec2 far)
{
    const double inset = fmin(1.5, 0.25 * fmin(far.x, far.y));
    const struct vec2 low = {inset, inset}, high = vec2_sub(far, low);
    course->start = random_place(rng, low, high);
    course->goal = random_place(rng, low, high);
    if (far.x >= far.y) {
        course->start.x = low.x;
        course->goal.x = high.x;
    } else {
        course->start.y = low.y;
        course->goal.y = high.y;
    }
    course->start = nearest_cell_centre(course->start);
    course->goal = nearest_cell_centre(course->goal);
}

static bool has_gentle_route(const struct marble_course *course)
{
    const struct heightmap *map = &course->map;
    const struct route_moves moves = route_moves_new(map, GENTLE_SLOPE, 0.0);
    struct surface surface = surface_of(map);
    struct route route;
    if (vec2_length(surface_at(&surface, course->goal).slope) > 0.5 * GENTLE_SLOPE)
        return false;
    const bool found = route_plan(&route, &moves, surface_cell_near(map, course->start),
                                  surface_cell_near(map, course->goal));
    route_free(&route);
    return found;
}

/* Each try has smaller obstacles than the last, so the loop ends. */
struct marble_course marble_course_new(int width, int height, uint64_t seed)
{
    const struct vec2 far = {(width - 1) * COURSE_CELL, (height - 1) * COURSE_CELL};
    struct rng rng = rng_seeded(seed);
    double size = fmin(1.0, fmin(far.x, far.y) / 7.0);
    for (;;) {
        struct marble_course course = {.map = heightmap_new(width, height)};
        course.map.cell = vec2(COURSE_CELL, COURSE_CELL);
        place_ends(&course, &rng, far);
        add_swells(&course, &rng, far);
        add_obstacles(&course, &rng, far, size);
        add_rim_and_round(&course.map);
        if (has_gentle_route(&course))
            return course;
        heightmap_free(&course.map);
        size = fmax(0.97 * size, 0.2);
    }
}

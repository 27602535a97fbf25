#include "sim/marble/world.h"

#include <float.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

struct marble_physics marble_default_physics(void)
{
    return (struct marble_physics){.radius = 0.1,
                                   .inertia = 0.4,
                                   .gravity = 9.8,
                                   .friction = 0.6,
                                   .restitution = 0.7,
                                   .least_bounce = 0.05,
                                   .water = -INFINITY};
}

static double height_at(const struct heightmap *map, int x, int y)
{
    return heightmap_at(map, (struct point){x, y});
}

/* The greater of the spline's second derivatives on the two sides of a node, per cell². */
static double bend_at(const struct heightmap *map, int x, int y, int dx, int dy)
{
    double h[5];
    for (int i = 0; i < 5; i++)
        h[i] = height_at(map, x + (i - 2) * dx, y + (i - 2) * dy);
    const double here = h[1] - 2.0 * h[2] + h[3];
    const double before = h[0] - 2.0 * h[1] + h[2], after = h[2] - 2.0 * h[3] + h[4];

    /* Where heights are missing the surface goes straight on. */
    const double twice = isnan(here) ? 0.0 : 2.0 * here;
    const double one = fabs(isnan(before) ? twice : twice - before);
    const double other = fabs(isnan(after) ? twice : twice - after);
    return one > other ? one : other;
}

/* Between nodes the spline overshoots them by up to a quarter, and its slope by a half. */
static bool curves_tightly(const struct heightmap *map, int x, int y, double radius)
{
    const double xx = bend_at(map, x, y, 1, 0) / square(map->cell.x);
    const double yy = bend_at(map, x, y, 0, 1) / square(map->cell.y);
    const double warp = height_at(map, x, y) - height_at(map, x + 1, y) - height_at(map, x, y + 1) +
                        height_at(map, x + 1, y + 1);
    const double xy = isnan(warp) ? 0.0 : fabs(warp) / (map->cell.x * map->cell.y);
    return radius * (1.25 * (xx > yy ? xx : yy) + 2.25 * xy) > 0.7;
}

/* Spreads the flags of one row or column by `reach` cells each way. */
static void spread(unsigned char *flags, int count, size_t stride, int reach)
{
    for (int pass = 0; pass < 2; pass++) {
        int left = 0;
        for (int step = 0; step < count; step++) {
            unsigned char *flag = &flags[(size_t)(pass == 0 ? step : count - 1 - step) * stride];
            if (*flag) {
                left = reach;
            } else if (left > 0) {
                *flag = 1;
                left--;
            }
        }
    }
}

/* Null if no cell is tight. */
static unsigned char *find_tight_cells(const struct heightmap *map, double radius)
{
    unsigned char *flags = NULL;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            if (!curves_tightly(map, x, y, radius))
                continue;
            if (!flags)
                flags = memory_new(heightmap_count(map), 1);
            flags[heightmap_index(map, (struct point){x, y})] = 1;
        }
    }
    const size_t width = (size_t)map->width;
    for (int y = 0; flags && y < map->height; y++)
        spread(flags + (size_t)y * width, map->width, 1, floor_int(radius / map->cell.x) + 3);
    for (int x = 0; flags && x < map->width; x++)
        spread(flags + x, map->height, width, floor_int(radius / map->cell.y) + 3);
    return flags;
}

/* The rounding error of a position on this map. */
static double rounding_of(const struct heightmap *map)
{
    double lowest = 0.0, highest = 0.0;
    heightmap_range(map, &lowest, &highest);
    const double side = fmax(map->width * map->cell.x, map->height * map->cell.y);
    return 64.0 * DBL_EPSILON * fmax(side, fmax(-lowest, highest));
}

struct marble_world marble_world_new(const struct heightmap *map,
                                     const struct marble_physics *physics,
                                     enum marble_precision precision)
{
    const double radius = physics->radius, speed = sqrt(physics->gravity * radius);
    const double cell = fmin(map->cell.x, map->cell.y), rounding = rounding_of(map);
    const struct marble_tolerances fine = {.step = 1e-10,
                                           .border = 1e-6 * fmin(radius, cell) + rounding,
                                           .gap = 1e-7 * radius + rounding,
                                           .force = 1e-7 * physics->gravity,
                                           .slip = 1e-3 * speed,
                                           .crawl = 1e-6 * speed};
    const struct marble_tolerances coarse = {.step = 1e-2,
                                             .border = 0.7 * cell,
                                             .gap = 2e-2 * radius + rounding,
                                             .force = 0.2 * physics->gravity,
                                             .slip = 0.2 * speed,
                                             .crawl = 2e-2 * speed};
    return (struct marble_world){
        .map = map,
        .physics = *physics,
        .tolerance = precision == MARBLE_FINE ? fine : coarse,
        .natural_time = radius / speed,
        .natural_speed = speed,
        .is_tight = precision == MARBLE_FINE ? find_tight_cells(map, radius) : NULL};
}

void marble_world_free(struct marble_world *world)
{
    free(world->is_tight);
    world->is_tight = NULL;
}

bool marble_world_is_tight(const struct marble_world *world, struct vec2 position)
{
    const struct heightmap *map = world->map;
    if (!world->is_tight)
        return false;
    const struct point near = surface_cell_near(map, position);
    const struct point cell = {clamp_int(near.x, 0, map->width - 1),
                               clamp_int(near.y, 0, map->height - 1)};
    return world->is_tight[heightmap_index(map, cell)];
}

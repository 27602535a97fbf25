#include "sim/ground/heightmap.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

struct heightmap heightmap_new(int width, int height)
{
    struct heightmap map = {width, height, {1.0, 1.0}, NULL};
    map.heights = memory_new_dense(heightmap_count(&map), sizeof *map.heights);
    return map;
}

void heightmap_free(struct heightmap *map)
{
    free(map->heights);
    *map = (struct heightmap){0};
}

struct vec2 heightmap_position(const struct heightmap *map, struct point cell)
{
    return vec2(cell.x * map->cell.x, cell.y * map->cell.y);
}

struct point heightmap_cell_near(const struct heightmap *map, struct vec2 position)
{
    return (struct point){round_int(position.x / map->cell.x), round_int(position.y / map->cell.y)};
}

struct box heightmap_extent(const struct heightmap *map)
{
    return (struct box){vec2_scale(map->cell, -0.5),
                        vec2((map->width - 0.5) * map->cell.x, (map->height - 0.5) * map->cell.y)};
}

double heightmap_sample(const struct heightmap *map, struct vec2 position)
{
    if (isnan(heightmap_at(map, heightmap_cell_near(map, position))))
        return NAN;

    const struct vec2 at = {position.x / map->cell.x, position.y / map->cell.y};
    double sum = 0.0, weights = 0.0;
    for (int corner = 0; corner < 4; corner++) {
        const struct point cell = {floor_int(at.x) + corner % 2, floor_int(at.y) + corner / 2};
        const double height = heightmap_at(map, cell);
        if (!isnan(height)) {
            const double weight = (1.0 - fabs(at.x - cell.x)) * (1.0 - fabs(at.y - cell.y));
            sum += weight * height;
            weights += weight;
        }
    }
    return sum / weights;
}

bool heightmap_range(const struct heightmap *map, double *lowest, double *highest)
{
    double low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < heightmap_count(map); i++) {
        low = map->heights[i] < low ? map->heights[i] : low;
        high = map->heights[i] > high ? map->heights[i] : high;
    }
    *lowest = low;
    *highest = high;
    return low <= high;
}

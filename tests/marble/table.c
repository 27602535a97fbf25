#include "marble/table.h"

#include <assert.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

struct table_top *table_top_new(table_formula *formula, struct box extent, double cell,
                                const struct marble_physics *physics)
{
    struct table_top *table = memory_new(1, sizeof *table);
    struct heightmap *map = &table->map;
    const struct vec2 size = box_size(extent);

    table->origin = vec2_scale(extent.low, -1.0);
    *map = heightmap_new(round_int(size.x / cell) + 1, round_int(size.y / cell) + 1);
    map->cell = vec2(cell, cell);
    for (size_t i = 0; i < heightmap_count(map); i++) {
        const struct vec2 at = surface_position(map, heightmap_cell(map, i));
        map->heights[i] = formula(vec2_sub(at, table->origin));
    }
    table->world = marble_world_new(map, physics, MARBLE_FINE);
    return table;
}

void table_top_free(struct table_top *table)
{
    free(table->marble);
    marble_world_free(&table->world);
    heightmap_free(&table->map);
    free(table);
}

struct marble *table_top_start(struct table_top *table, const struct marble_start *starts,
                               int count)
{
    struct marble_start moved[MARBLE_MOST_BALLS];
    struct error err;
    for (int i = 0; i < count; i++) {
        moved[i] = starts[i];
        moved[i].at = vec2_add(starts[i].at, table->origin);
    }
    free(table->marble);
    table->marble = marble_new(&table->world, moved, count, &err);
    assert(table->marble);
    return table->marble;
}

struct vec3 table_top_centre(const struct table_top *table, int ball)
{
    return vec3_sub(table->marble->balls[ball].centre, vec3_above(table->origin, 0.0));
}

double table_top_bowl(struct vec2 at)
{
    return square(at.x) / 2.0 + square(at.y) / 4.0;
}

double table_top_level(struct vec2 at)
{
    (void)at;
    return 0.0;
}

struct marble_physics table_top_sticky(void)
{
    struct marble_physics physics = marble_default_physics();
    physics.friction = 100.0;
    return physics;
}

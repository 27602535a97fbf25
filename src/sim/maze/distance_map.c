#include "sim/maze/distance_map.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/maze/bfs_layer.h"

enum { MOST_BLOCKS_A_SIDE = 1024 };

struct distance_map distance_map_new(const struct grid *grid, struct point from)
{
    struct distance_map map = {.shift = 1};
    while (max_int(grid->width, grid->height) >> map.shift > MOST_BLOCKS_A_SIDE)
        map.shift++;
    map.width = (grid->width >> map.shift) + 1;
    map.height = (grid->height >> map.shift) + 1;
    map.steps = memory_new((size_t)map.width * (size_t)map.height, sizeof *map.steps);

    struct grid unseen = grid_copy(grid);
    struct bfs_layer layer = {0};
    bfs_layer_start(&layer, &unseen, grid_index(grid, from));
    do {
        map.most++;
        for (size_t i = 0; i < layer.count; i++) {
            const struct point at = grid_point(grid, layer.cells[i]);
            uint32_t *steps = &map.steps[(at.y >> map.shift) * map.width + (at.x >> map.shift)];
            *steps = *steps == 0 ? map.most : *steps;
        }
    } while (bfs_layer_advance(&layer, &unseen));
    bfs_layer_free(&layer);
    grid_free(&unseen);
    return map;
}

void distance_map_free(struct distance_map *map)
{
    free(map->steps);
    *map = (struct distance_map){0};
}

double distance_map_share(const struct distance_map *map, int x, int y)
{
    if (x < 0 || y < 0 || x >> map->shift >= map->width || y >> map->shift >= map->height)
        return 0.0;
    return (double)map->steps[(y >> map->shift) * map->width + (x >> map->shift)] / map->most;
}

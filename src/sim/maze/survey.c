#include "sim/maze/survey.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/maths.h"
#include "base/memory.h"
#include "sim/maze/query.h"
#include "sim/maze/ripple.h"

enum { MOST_PARTS_A_SIDE = 1024 };

bool survey_is_ruled(const struct grid *grid)
{
    if (grid->width % 2 == 0 || grid->height % 2 == 0 || grid->width < 3 || grid->height < 3)
        return false;
    int spare = grid->width / 2 * (grid->height / 2) / 10;
    for (int y = 0; y < grid->height; y++)
        for (int x = y % 2; x < grid->width; x += 2)
            if (y % 2 == 0 ? grid_is_free(grid, x, y) : !grid_is_free(grid, x, y) && spare-- == 0)
                return false;
    return true;
}

bool survey_is_fine(const struct grid *grid)
{
    size_t free_squares = 0;
    size_t runs = 0;
    for (size_t i = 0; i < grid_word_count(grid); i++) {
        free_squares += (size_t)bits_count(grid->words[i]);
        runs += (size_t)bits_count(grid->words[i] & ~(grid->words[i] << 1));
    }
    return free_squares < 5 * runs && 3 * free_squares > (size_t)grid->width * (size_t)grid->height;
}

struct distance_map distance_map_new(const struct grid *grid, struct point from)
{
    struct distance_map map = {.shift = 1};
    while (max_int(grid->width, grid->height) >> map.shift > MOST_PARTS_A_SIDE)
        map.shift++;
    map.width = (grid->width >> map.shift) + 1;
    map.height = (grid->height >> map.shift) + 1;
    map.steps = memory_new((size_t)map.width * (size_t)map.height, sizeof *map.steps);

    struct grid unseen = grid_copy(grid);
    struct ripple ripple = {0};
    ripple_start(&ripple, &unseen, cell_at(grid, from));
    do {
        map.most++;
        for (size_t i = 0; i < ripple.count; i++) {
            const struct point at = cell_point(grid, ripple.ring[i]);
            uint32_t *steps = &map.steps[(at.y >> map.shift) * map.width + (at.x >> map.shift)];
            *steps = *steps == 0 ? map.most : *steps;
        }
    } while (ripple_spread(&ripple, &unseen));
    ripple_free(&ripple);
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

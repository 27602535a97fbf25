#include "sim/route/region.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

static struct region region_new(const struct heightmap *map)
{
    return (struct region){memory_new(heightmap_count(map) / 64 + 1, sizeof(uint64_t)), 0};
}

/* Adds all that `source` is joined to, ring by ring, which keeps the queue short. */
static void flood(struct region *region, const struct moves *moves, uint32_t source)
{
    size_t capacity = 0, count = 1;
    uint32_t *queue = memory_reserve(NULL, &capacity, 1, sizeof *queue);
    queue[0] = source;
    bits_set(region->members, source);

    while (count > 0) {
        const size_t ring = count;
        queue = memory_reserve(queue, &capacity, ring * (1 + MOVE_COUNT), sizeof *queue);
        for (size_t i = 0; i < ring; i++) {
            const struct point cell = heightmap_cell(moves->map, queue[i]);
            for (const struct move *move = moves->list; move < moves->list + MOVE_COUNT; move++) {
                const struct point next = move_from(cell, move);
                if (region_holds(region, moves->map, next) ||
                    !move_allows(move, moves_rise(moves, cell, move)))
                    continue;
                queue[count] = (uint32_t)heightmap_index(moves->map, next);
                bits_set(region->members, queue[count++]);
            }
        }
        region->size += ring;
        count -= ring;
        memmove(queue, queue + ring, count * sizeof *queue);
    }
    free(queue);
}

struct region region_around(const struct moves *moves, struct point cell)
{
    struct region region = region_new(moves->map);
    flood(&region, moves, (uint32_t)heightmap_index(moves->map, cell));
    return region;
}

struct point region_largest(const struct moves *moves)
{
    const struct heightmap *map = moves->map;
    struct region seen = region_new(map);
    size_t largest = 0;
    uint32_t best = 0;

    for (uint32_t i = 0; i < heightmap_count(map); i++) {
        if (bits_test(seen.members, i) || isnan(map->heights[i]))
            continue;
        seen.size = 0;
        flood(&seen, moves, i);
        if (seen.size > largest) {
            largest = seen.size;
            best = i;
        }
    }
    region_free(&seen);
    return heightmap_cell(map, best);
}

bool region_holds(const struct region *region, const struct heightmap *map, struct point cell)
{
    return heightmap_contains(map, cell) &&
           bits_test(region->members, (uint32_t)heightmap_index(map, cell));
}

struct point region_farthest(const struct region *region, const struct heightmap *map,
                             struct point from)
{
    struct point farthest = from;
    double most = 0.0;
    for (struct point cell = {0, 0}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            const struct vec2 apart = {(cell.x - from.x) * map->cell.x,
                                       (cell.y - from.y) * map->cell.y};
            if (vec2_dot(apart, apart) > most && region_holds(region, map, cell)) {
                most = vec2_dot(apart, apart);
                farthest = cell;
            }
        }
    }
    return farthest;
}

void region_free(struct region *region)
{
    free(region->members);
    *region = (struct region){0};
}

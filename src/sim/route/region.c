#include "sim/route/region.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

static struct route_region region_new(const struct heightmap *map)
{
    return (struct route_region){memory_new(heightmap_count(map) / 64 + 1, sizeof(uint64_t)), 0};
}

struct seeds {
    struct point *cells;
    size_t count, capacity;
};

static void add_seed(struct seeds *seeds, struct point cell)
{
    seeds->cells = memory_reserve(seeds->cells, &seeds->capacity, seeds->count + 1, sizeof cell);
    seeds->cells[seeds->count++] = cell;
}

static bool joins_new_cell(const struct route_region *region, const struct route_moves *moves,
                           struct point cell, const struct route_move *move)
{
    return !route_region_holds(region, moves->map, move_from(cell, move)) &&
           move_allows(move, moves_rise(moves, cell, move));
}

/* Of cells in a row that are joined to each other, only the first needs to be a seed. */
static void seed_next_row(const struct route_region *region, const struct route_moves *moves,
                          struct point from, int last, int down, struct seeds *seeds)
{
    const struct route_move *right = moves_towards(moves, (struct point){1, 0});
    const struct route_move *back[3];
    for (int dx = -1; dx <= 1; dx++)
        back[dx + 1] = moves_towards(moves, (struct point){dx, -down});

    bool is_covered = false;
    for (struct point cell = {from.x - 1, from.y + down}; cell.x <= last + 1; cell.x++) {
        if (!heightmap_contains(moves->map, cell) || route_region_holds(region, moves->map, cell)) {
            is_covered = false;
            continue;
        }
        for (int dx = -1; dx <= 1 && !is_covered; dx++) {
            is_covered = cell.x + dx >= from.x && cell.x + dx <= last &&
                         move_allows(back[dx + 1], moves_rise(moves, cell, back[dx + 1]));
            if (is_covered)
                add_seed(seeds, cell);
        }
        is_covered = is_covered && move_allows(right, moves_rise(moves, cell, right));
    }
}

/* Adds all that `source` is joined to, a stretch of a row at a time, which suits the cache. */
static void flood(struct route_region *region, const struct route_moves *moves, struct point source)
{
    const struct route_move *left = moves_towards(moves, (struct point){-1, 0});
    const struct route_move *right = moves_towards(moves, (struct point){1, 0});
    struct seeds seeds = {0};

    for (add_seed(&seeds, source); seeds.count > 0;) {
        struct point first = seeds.cells[--seeds.count], last = first;
        if (route_region_holds(region, moves->map, first))
            continue;
        while (joins_new_cell(region, moves, first, left))
            first.x--;
        while (joins_new_cell(region, moves, last, right))
            last.x++;
        for (struct point cell = first; cell.x <= last.x; cell.x++, region->size++)
            bits_set(region->members, (uint32_t)heightmap_index(moves->map, cell));
        seed_next_row(region, moves, first, last.x, -1, &seeds);
        seed_next_row(region, moves, first, last.x, 1, &seeds);
    }
    free(seeds.cells);
}

struct route_region route_region_around(const struct route_moves *moves, struct point cell)
{
    struct route_region region = region_new(moves->map);
    flood(&region, moves, cell);
    return region;
}

struct route_region route_region_largest(const struct route_moves *moves, struct point *first)
{
    const struct heightmap *map = moves->map;
    struct route_region seen = region_new(map);
    size_t largest = 0;

    for (uint32_t i = 0; i < heightmap_count(map); i++) {
        if (bits_test(seen.members, i) || isnan(map->heights[i]))
            continue;
        seen.size = 0;
        flood(&seen, moves, heightmap_cell(map, i));
        if (seen.size > largest) {
            *first = heightmap_cell(map, i);
            if (largest == 0 && 2 * seen.size > heightmap_count(map))
                return seen;
            largest = seen.size;
        }
    }
    route_region_free(&seen);
    return route_region_around(moves, *first);
}

struct point route_region_farthest(const struct route_region *region, const struct heightmap *map,
                                   struct point from)
{
    struct point farthest = from;
    double most = 0.0;
    for (int y = 0; y < map->height; y++) {
        /* In each row, it is the first member or the last. */
        struct point ends[] = {{0, y}, {map->width - 1, y}};
        while (ends[0].x <= ends[1].x && !route_region_holds(region, map, ends[0]))
            ends[0].x++;
        while (ends[0].x < ends[1].x && !route_region_holds(region, map, ends[1]))
            ends[1].x--;
        for (int i = 0; i < 2 && ends[0].x <= ends[1].x; i++) {
            const struct vec2 apart = {(ends[i].x - from.x) * map->cell.x,
                                       (y - from.y) * map->cell.y};
            if (vec2_dot(apart, apart) > most) {
                most = vec2_dot(apart, apart);
                farthest = ends[i];
            }
        }
    }
    return farthest;
}

void route_region_free(struct route_region *region)
{
    free(region->members);
    *region = (struct route_region){0};
}

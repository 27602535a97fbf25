/* A grid laid out for the scans of jump point search in one heading. It is rotated so that the
 * heading runs along its rows. The cell ahead then has the next index, and the cell to the right an
 * index one pitch higher, so one piece of code serves all four headings. */
#ifndef SIM_MAZE_SCAN_MAP_H
#define SIM_MAZE_SCAN_MAP_H

#include "base/bits.h"
#include "sim/maze/grid.h"
#include "sim/maze/heading.h"

struct scan_map {
    uint64_t *open;
    uint64_t *stops;         /* walls, and cells where a wall to one side has just ended */
    uint64_t *ends_at_point; /* cells whose next stop is a jump point and not a wall */
    uint32_t pitch;
    uint32_t origin, per_x, per_y; /* turn a point of the unrotated grid into an index, mod 2^32 */
};

/* Both take an array of HEADING_COUNT maps, one for each heading. */
void scan_maps_build(struct scan_map *maps, const struct grid *grid);
void scan_maps_free(struct scan_map *maps);

static inline uint32_t scan_map_index(const struct scan_map *map, struct point point)
{
    return map->origin + (uint32_t)point.x * map->per_x + (uint32_t)point.y * map->per_y;
}

/* How far ahead of `cell` the next stop is. */
static inline uint32_t scan_map_distance(const struct scan_map *map, uint32_t cell)
{
    for (uint32_t distance = 1;; distance += 64) {
        const uint64_t stops = bits_window(map->stops, cell + distance);
        if (stops != 0)
            return distance + (uint32_t)bits_lowest(stops);
    }
}

#endif

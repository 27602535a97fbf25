/* The cells of a height map that allowed moves join to one another. */
#ifndef SIM_ROUTE_REGION_H
#define SIM_ROUTE_REGION_H

#include <stdint.h>

#include "base/bits.h"
#include "sim/route/moves.h"

struct route_region {
    uint64_t *members; /* a bit for each cell of the map */
    size_t size;
};

/* The region that contains `cell`, which must have data. */
struct route_region route_region_around(const struct route_moves *moves, struct point cell);

/* The region with the most cells, and its first cell. Some cell of the map must have data. */
struct route_region route_region_largest(const struct route_moves *moves, struct point *first);

static inline bool route_region_holds(const struct route_region *region,
                                      const struct heightmap *map, struct point cell)
{
    return heightmap_contains(map, cell) &&
           bits_test(region->members, (uint32_t)heightmap_index(map, cell));
}

/* The member that is farthest from `from` in a straight line. */
struct point route_region_farthest(const struct route_region *region, const struct heightmap *map,
                                   struct point from);

void route_region_free(struct route_region *region);

#endif

/* The cells of a height map that allowed moves join to one another. */
#ifndef SIM_ROUTE_REGION_H
#define SIM_ROUTE_REGION_H

#include <stdint.h>

#include "base/bits.h"
#include "sim/route/moves.h"

struct region {
    uint64_t *members; /* a bit for each cell of the map */
    size_t size;
};

/* `cell` has data. */
struct region region_around(const struct moves *moves, struct point cell);

/* Also gives its first cell. Some cell of the map has data. */
struct region region_largest(const struct moves *moves, struct point *first);

static inline bool region_holds(const struct region *region, const struct heightmap *map,
                                struct point cell)
{
    return heightmap_contains(map, cell) &&
           bits_test(region->members, (uint32_t)heightmap_index(map, cell));
}

/* The member that is farthest from `from` in a straight line. */
struct point region_farthest(const struct region *region, const struct heightmap *map,
                             struct point from);

void region_free(struct region *region);

#endif

/* Where the cells of a grid lie in the coordinates of a map. */
#ifndef FORMATS_GEO_PLACE_H
#define FORMATS_GEO_PLACE_H

#include "formats/geo/crs.h"

struct geo_place {
    bool is_known;            /* otherwise only `crs` may say anything */
    struct vec2 origin;       /* the middle of the top left cell */
    struct vec2 across, down; /* from one column to the next, and from one row to the next */
    struct crs crs;
};

/* Places a grid that is not turned, by the middle of its top left cell and the size of a cell. */
static inline void geo_place_upright(struct geo_place *place, struct vec2 origin, struct vec2 cell)
{
    *place = (struct geo_place){true, origin, {cell.x, 0.0}, {0.0, -cell.y}, place->crs};
}

/* A cell may be fractional: 0,0 is the middle of the top left one. */
static inline struct vec2 geo_coordinates(const struct geo_place *place, struct vec2 cell)
{
    return vec2_along(vec2_along(place->origin, place->across, cell.x), place->down, cell.y);
}

static inline struct vec2 geo_cell(const struct geo_place *place, struct vec2 coordinates)
{
    const struct vec2 offset = vec2_sub(coordinates, place->origin);
    const double area = vec2_cross(place->across, place->down);
    return vec2(vec2_cross(offset, place->down) / area, vec2_cross(place->across, offset) / area);
}

#endif

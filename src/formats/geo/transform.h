/*
 * The affine transform from the cells of a grid to the coordinates of a map: GDAL's geotransform.
 */
#ifndef FORMATS_GEO_TRANSFORM_H
#define FORMATS_GEO_TRANSFORM_H

#include "formats/geo/crs.h"

struct geo_transform {
    bool is_known;            /* if not, only `crs` is valid */
    struct vec2 origin;       /* the middle of the top left cell */
    struct vec2 across, down; /* from one column to the next, and from one row to the next */
    struct crs crs;
};

/* For a grid with north up, from the middle of its top left cell and the size of a cell. */
static inline void geo_set_north_up(struct geo_transform *transform, struct vec2 origin,
                                    struct vec2 cell)
{
    *transform =
        (struct geo_transform){true, origin, {cell.x, 0.0}, {0.0, -cell.y}, transform->crs};
}

/* A cell may be fractional: 0,0 is the middle of the top left one. */
static inline struct vec2 geo_coordinates(const struct geo_transform *transform, struct vec2 cell)
{
    return vec2_along(vec2_along(transform->origin, transform->across, cell.x), transform->down,
                      cell.y);
}

static inline struct vec2 geo_cell(const struct geo_transform *transform, struct vec2 coordinates)
{
    const struct vec2 offset = vec2_sub(coordinates, transform->origin);
    const double area = vec2_cross(transform->across, transform->down);
    return vec2(vec2_cross(offset, transform->down) / area,
                vec2_cross(transform->across, offset) / area);
}

/*
 * These read the six numbers of a transform, as a world file and as GDAL's GeoTransform write them.
 * They keep `crs`. They return false, and change nothing, unless there are six numbers that give
 * the cells an area.
 */
bool geo_parse_world_file(struct geo_transform *transform, const char *text);
bool geo_parse_gdal_transform(struct geo_transform *transform, const char *text);

#endif

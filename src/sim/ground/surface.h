/*
 * The smooth surface through a height map: the Catmull-Rom bicubic. It passes through the height
 * at the middle of each cell, has a continuous normal, and is exact for quadratics except in the
 * outermost cells and beside those without data, where it is exact for planes.
 *
 * Positions are in metres from the middle of the bottom left cell, with y up the map and z up.
 */
#ifndef SIM_GROUND_SURFACE_H
#define SIM_GROUND_SURFACE_H

#include "base/vec3.h"
#include "sim/ground/heightmap.h"

struct surface_point {
    double height;
    struct vec2 slope; /* dh/dx and dh/dy */
    double xx, xy, yy; /* second derivatives, which jump from one patch to the next */
};

/* The polynomial between the middles of four cells. */
struct surface_patch {
    struct point index;   /* column, and row from the bottom, of the lower left of the four */
    struct vec2 per_cell; /* 1 / the size of a cell */
    double terms[4][4];   /* of v^j u^i at [j][i], where u and v run from 0 to 1 across it */
};

/* Caches the last patch used, so keep one for each body that moves, and for each thread. */
struct surface {
    const struct heightmap *map;
    struct surface_patch patch;
};

struct surface surface_of(const struct heightmap *map);

/* Converts a position from this file's convention to that of heightmap.h, or back. */
static inline struct vec2 surface_flip(const struct heightmap *map, struct vec2 position)
{
    return vec2(position.x, (map->height - 1) * map->cell.y - position.y);
}

/* The middle of a cell, and the cell nearest to a position, which may be off the map. */
static inline struct vec2 surface_position(const struct heightmap *map, struct point cell)
{
    return surface_flip(map, heightmap_position(map, cell));
}

static inline struct point surface_cell_near(const struct heightmap *map, struct vec2 position)
{
    return heightmap_cell_near(map, surface_flip(map, position));
}

/* Whether the position is within a cell that has data. The map ends half a cell past a middle. */
bool surface_has_ground(const struct heightmap *map, struct vec2 position);

/* The index may be off the map. Missing heights are extrapolated, so the patch is always finite. */
struct surface_patch surface_patch(const struct heightmap *map, struct point index);

/* The position may be outside the patch, whose polynomial is then continued. */
static inline struct surface_point surface_patch_at(const struct surface_patch *patch,
                                                    struct vec2 position)
{
    const struct vec2 per = patch->per_cell;
    const double u = position.x * per.x - patch->index.x, v = position.y * per.y - patch->index.y;
    double h[4], hu[4], huu[4];
    for (int j = 0; j < 4; j++) {
        const double *c = patch->terms[j];
        h[j] = c[0] + u * (c[1] + u * (c[2] + u * c[3]));
        hu[j] = c[1] + u * (2.0 * c[2] + 3.0 * u * c[3]);
        huu[j] = 2.0 * c[2] + 6.0 * u * c[3];
    }
    return (struct surface_point){
        .height = h[0] + v * (h[1] + v * (h[2] + v * h[3])),
        .slope = {(hu[0] + v * (hu[1] + v * (hu[2] + v * hu[3]))) * per.x,
                  (h[1] + v * (2.0 * h[2] + 3.0 * v * h[3])) * per.y},
        .xx = (huu[0] + v * (huu[1] + v * (huu[2] + v * huu[3]))) * per.x * per.x,
        .xy = (hu[1] + v * (2.0 * hu[2] + 3.0 * v * hu[3])) * per.x * per.y,
        .yy = (2.0 * h[2] + 6.0 * v * h[3]) * per.y * per.y};
}

/* Makes `surface->patch` the one under the position. */
void surface_move_to(struct surface *surface, struct vec2 position);

/* Finite at every finite position, also where surface_has_ground() is false. */
static inline struct surface_point surface_at(struct surface *surface, struct vec2 position)
{
    const struct surface_patch *patch = &surface->patch;
    const double u = position.x * patch->per_cell.x - patch->index.x;
    const double v = position.y * patch->per_cell.y - patch->index.y;
    if (!(u >= 0.0 && u < 1.0 && v >= 0.0 && v < 1.0))
        surface_move_to(surface, position);
    return surface_patch_at(patch, position);
}

/* A unit vector that points out of the ground. */
static inline struct vec3 surface_normal(const struct surface_point *point)
{
    const double z = 1.0 / sqrt(1.0 + vec2_dot(point->slope, point->slope));
    return (struct vec3){-point->slope.x * z, -point->slope.y * z, z};
}

#endif

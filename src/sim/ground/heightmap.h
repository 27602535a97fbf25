/* Ground seen from above: a height for each cell of a grid. */
#ifndef SIM_GROUND_HEIGHTMAP_H
#define SIM_GROUND_HEIGHTMAP_H

#include <stdbool.h>
#include <stddef.h>

#include "base/vec2.h"

enum { HEIGHTMAP_MAX_SIDE = 8192 };

/* In metres: the greatest height, depth or side of a cell, and the least side of a cell. */
#define HEIGHTMAP_MAX_LENGTH 1e9
#define HEIGHTMAP_MIN_CELL 1e-6

struct heightmap {
    int width, height;
    struct vec2 cell; /* metres between columns, and between rows */
    double *heights;  /* metres, row by row from the top; NaN where there is no data */
};

/* Level ground at height 0, with cells of one metre. */
struct heightmap heightmap_new(int width, int height);
void heightmap_free(struct heightmap *map);

static inline bool heightmap_contains(const struct heightmap *map, struct point cell)
{
    return cell.x >= 0 && cell.x < map->width && cell.y >= 0 && cell.y < map->height;
}

static inline size_t heightmap_index(const struct heightmap *map, struct point cell)
{
    return (size_t)cell.y * (size_t)map->width + (size_t)cell.x;
}

static inline struct point heightmap_cell(const struct heightmap *map, size_t index)
{
    return (struct point){(int)(index % (size_t)map->width), (int)(index / (size_t)map->width)};
}

static inline size_t heightmap_count(const struct heightmap *map)
{
    return (size_t)map->width * (size_t)map->height;
}

/* NaN off the map. */
static inline double heightmap_at(const struct heightmap *map, struct point cell)
{
    return heightmap_contains(map, cell) ? map->heights[heightmap_index(map, cell)] : (double)NAN;
}

/* Positions are in metres from the middle of the top left cell, with y downwards. */
struct vec2 heightmap_position(const struct heightmap *map, struct point cell);
struct point heightmap_cell_near(const struct heightmap *map, struct vec2 position);
struct box heightmap_extent(const struct heightmap *map);

/* The height by bilinear interpolation, or NaN within a cell that has no data. */
double heightmap_sample(const struct heightmap *map, struct vec2 position);

/* The least and the greatest height. False if there is no data at all. */
bool heightmap_range(const struct heightmap *map, double *lowest, double *highest);

#endif

/* Ground seen from the side: points joined by lines with rounded corners, or an endless sine. */
#ifndef SIM_ROLL_TERRAIN_H
#define SIM_ROLL_TERRAIN_H

#include <stdbool.h>
#include <stddef.h>

#include "base/vec2.h"
#include "sim/roll/piece.h"

enum { TERRAIN_MAX_POINTS = 1000000 };

/* No coordinate is farther from zero than this, in metres. */
#define TERRAIN_MAX_COORDINATE 1e7

struct roll_terrain_point {
    struct vec2 at;
    double rounding; /* radius of the arc that replaces this corner, or 0 */
};

struct roll_terrain {
    struct roll_terrain_point *points; /* owned; at least two, with x increasing */
    size_t count;                      /* 0 for a sine */
    double amplitude, wavenumber;      /* of a sine: amplitude sin(wavenumber x) */
};

struct roll_terrain roll_terrain_sine(double amplitude, double wavenumber);

/*
 * Takes over `points`, which come from memory_new(). A cliff steeper than a million to one is
 * made that steep by moving its second point, and the two ends are never rounded.
 */
struct roll_terrain roll_terrain_of_points(struct roll_terrain_point *points, size_t count);

/*
 * Two arcs may not overlap, nor one reach past a neighbouring point. This trims roundings that
 * are too large only in their last digits. If one is still too large it returns false, and gives
 * the index of that point and the largest radius that would fit there.
 */
bool roll_terrain_fit_roundings(struct roll_terrain *terrain, size_t *misfit, double *largest);

/* Trims every rounding that is too large, however much. */
void roll_terrain_trim_roundings(struct roll_terrain *terrain);

void roll_terrain_free(struct roll_terrain *terrain);

static inline bool roll_terrain_is_sine(const struct roll_terrain *terrain)
{
    return terrain->count == 0;
}

/* The x of each end; infinite for a sine. */
double roll_terrain_left(const struct roll_terrain *terrain);
double roll_terrain_right(const struct roll_terrain *terrain);

/* Beyond an end, the height of that end. */
double roll_terrain_height(const struct roll_terrain *terrain, double x);

/* The least box that holds the surface between two values of x. */
struct box roll_terrain_bounds(const struct roll_terrain *terrain, double left, double right);

/* The straight part between point `index` and the next; its length may be 0. */
struct roll_piece roll_terrain_edge(const struct roll_terrain *terrain, size_t index);

/* The arc at a point, of length 0 where it is not rounded. */
struct roll_piece roll_terrain_corner(const struct roll_terrain *terrain, size_t index);

/* The angle through which the ground turns at an inner point, positive in a valley. */
double roll_terrain_turn(const struct roll_terrain *terrain, size_t index);

#endif

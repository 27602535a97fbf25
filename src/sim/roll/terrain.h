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

struct terrain_point {
    struct vec2 at;
    double rounding; /* radius of the arc that replaces this corner, or 0 */
};

struct terrain {
    struct terrain_point *points; /* owned; at least two, with x increasing */
    size_t count;                 /* 0 for a sine */
    double amplitude, wavenumber; /* of a sine: amplitude sin(wavenumber x) */
};

struct terrain terrain_sine(double amplitude, double wavenumber);

/*
 * Takes over `points`, which come from memory_new(). A cliff steeper than a million to one is
 * made that steep by moving its second point, and the two ends are never rounded.
 */
struct terrain terrain_of_points(struct terrain_point *points, size_t count);

/*
 * Two arcs may not overlap, nor one reach past a neighbouring point. This trims roundings that
 * are too large only in their last digits. If one is still too large it returns false, and gives
 * the index of that point and the largest radius that would fit there.
 */
bool terrain_fit_roundings(struct terrain *terrain, size_t *misfit, double *largest);

/* Trims every rounding that is too large, however much. */
void terrain_trim_roundings(struct terrain *terrain);

void terrain_free(struct terrain *terrain);

static inline bool terrain_is_sine(const struct terrain *terrain)
{
    return terrain->count == 0;
}

/* The x of each end; infinite for a sine. */
double terrain_left(const struct terrain *terrain);
double terrain_right(const struct terrain *terrain);

/* Beyond an end, the height of that end. */
double terrain_height(const struct terrain *terrain, double x);

/* The least box that holds the surface between two values of x. */
struct box terrain_bounds(const struct terrain *terrain, double left, double right);

/* The straight part between point `index` and the next; its length may be 0. */
struct roll_piece terrain_edge(const struct terrain *terrain, size_t index);

/* The arc at a point, of length 0 where it is not rounded. */
struct roll_piece terrain_corner(const struct terrain *terrain, size_t index);

/* The angle through which the ground turns at an inner point, positive in a valley. */
double terrain_turn(const struct terrain *terrain, size_t index);

#endif

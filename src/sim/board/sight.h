/* What a ball can head for as it leaves a circle along a tangent. */
#ifndef SIM_BOARD_SIGHT_H
#define SIM_BOARD_SIGHT_H

#include <stdbool.h>
#include <stddef.h>

#include "sim/board/space.h"

/* Rounding can put a tangent this many radians beyond the end of an arc that it really meets. */
#define ANGLE_SLACK 1e-7

/* A circle and a way round it: the radius is negative for going from +y towards +x. */
struct sight_orbit {
    struct vec2 centre;
    double radius;
};

/* Where a ball on the orbit is when it has that unit heading. */
static inline struct vec2 orbit_point(struct sight_orbit orbit, struct vec2 heading)
{
    return vec2_along(orbit.centre, vec2_perp(heading), -orbit.radius);
}

/* The heading of the one line that leaves `from` and joins `to`. False if there is none. */
bool orbit_tangent(struct sight_orbit from, struct sight_orbit to, double slack,
                   struct vec2 *heading);

/* How far a ball on the orbit turns between two headings, from -ANGLE_SLACK to a full turn. */
double orbit_turn(struct sight_orbit orbit, struct vec2 from, struct vec2 to);

struct sight_turn_range {
    double low, high;
};

struct sight_turn_list {
    struct sight_turn_range *ranges;
    size_t count, capacity;
};

/*
 * Looks outwards through squares of doubling size. What lies in one square shades the next, so in
 * a maze the work depends on what is in view and not on the size of the board. It may offer what
 * is hidden, but never hides what is in view. A zeroed struct is ready for sight_begin().
 */
struct sight {
    const struct space *space;
    struct sight_orbit orbit;
    struct vec2 heading;
    double inner, outer;        /* half the side of the last square and of this one */
    struct box region;          /* holds all that is still in view in this square */
    struct half_plane sides[2]; /* as do these */
    struct sight_turn_list open, shaded, spare;
};

/* For a ball that has `heading` now, and may turn by up to `most_turn` before it leaves. */
void sight_begin(struct sight *sight, const struct space *space, struct sight_orbit orbit,
                 struct vec2 heading, double most_turn);

/* Moves on to the next square, or the first. False when nothing more can be in view. */
bool sight_widen(struct sight *sight);

/* Each obstacle in the region should be passed to this before the next square. */
void sight_shade(struct sight *sight, const struct obstacle *obstacle);

/* Whether a point first comes within the squares now. */
bool sight_reaches(const struct sight *sight, struct vec2 point);

/* Whether the line that leaves after `turn` got as far as this square. */
bool sight_is_open(const struct sight *sight, double turn);

void sight_free(struct sight *sight);

#endif

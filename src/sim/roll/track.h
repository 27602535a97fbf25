/*
 * The curve along which the centre of a round body moves while it touches a terrain. With it the
 * body is a point. It is made of the terrain's own lines and arcs raised by the radius, and of an
 * arc about each sharp crest; whatever the body is too large to touch is left out, and there two
 * pieces meet in a kink. The track of a sine is one endless piece.
 */
#ifndef SIM_ROLL_TRACK_H
#define SIM_ROLL_TRACK_H

#include <stdbool.h>
#include <stddef.h>

#include "sim/roll/piece.h"
#include "sim/roll/terrain.h"

enum { ROLL_TRACK_BLOCK = 64 };

struct roll_track {
    const struct roll_terrain *terrain; /* borrowed */
    double radius;
    struct roll_piece *pieces; /* from left to right, and one more that marks the end */
    size_t count;
    double *ceilings; /* nothing in each run of ROLL_TRACK_BLOCK pieces is higher */
};

struct roll_track_place {
    size_t piece;
    double along; /* distance from the piece's start; on a sine, the x of the contact */
};

/* The track's position, direction and curvature at one place. */
struct roll_track_frame {
    struct vec2 centre, tangent;
    double curvature;       /* 1/m, positive in a valley */
    double along_per_metre; /* how much `along` grows for each metre that the centre moves */
};

/* Every body fits a terrain of points. A sine's valleys take radii below this. */
double roll_track_largest_radius(const struct roll_terrain *terrain);

/* The time taken is at most proportional to n log n for n points. */
struct roll_track roll_track_new(const struct roll_terrain *terrain, double radius);
void roll_track_free(struct roll_track *track);

struct roll_track_frame roll_track_frame(const struct roll_track *track,
                                         struct roll_track_place place);

static inline double roll_track_contact_x(const struct roll_track *track,
                                          const struct roll_track_frame *frame)
{
    return frame->centre.x + track->radius * frame->tangent.y;
}

/*
 * Where the body touches the ground at x. On a sharp crest that is as near the top as may be.
 * Where it cannot touch, it is the kink above, on the side to which `heading` (-1, 0, 1) points.
 */
struct roll_track_place roll_track_touching(const struct roll_track *track, double x,
                                            int direction);

/* The piece above or below x, searching outward from `near`. */
size_t roll_track_piece_at(const struct roll_track *track, double x, size_t near);

/* The place nearest to a point close to a piece: on it, or on one that joins it smoothly. */
struct roll_track_place roll_track_nearest(const struct roll_track *track, size_t piece,
                                           struct vec2 point);

/* Exact in its sign, and in its size when that is small. */
struct roll_gap roll_track_gap(const struct roll_track *track, size_t piece, struct vec2 point);

/* A length safely above the rounding error of coordinates near a point. */
double roll_track_tolerance(const struct roll_track *track, struct vec2 point);

#endif

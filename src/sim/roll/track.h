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

enum { TRACK_BLOCK = 64 };

struct track {
    const struct roll_terrain *terrain; /* borrowed */
    double radius;
    struct roll_piece *pieces; /* from left to right, and one more that marks the end */
    size_t count;
    double *ceilings; /* nothing in each run of TRACK_BLOCK pieces is higher */
};

struct track_place {
    size_t piece;
    double along; /* distance from the piece's start; on a sine, the x of the contact */
};

/* The track at one place. */
struct track_spot {
    struct vec2 centre, tangent;
    double curvature; /* 1/m, positive in a valley */
    double pace;      /* how much `along` grows for each metre that the centre moves */
};

/* Every body fits a terrain of points. A sine's valleys take radii below this. */
double track_largest_radius(const struct roll_terrain *terrain);

/* The time taken is at most proportional to n log n for n points. */
struct track track_new(const struct roll_terrain *terrain, double radius);
void track_free(struct track *track);

struct track_spot track_spot(const struct track *track, struct track_place place);

static inline double track_contact_x(const struct track *track, const struct track_spot *spot)
{
    return spot->centre.x + track->radius * spot->tangent.y;
}

/*
 * Where the body touches the ground at x. On a sharp crest that is as near the top as may be.
 * Where it cannot touch, it is the kink above, on the side to which `heading` (-1, 0, 1) points.
 */
struct track_place track_touching(const struct track *track, double x, int heading);

/* The piece above or below x, searching outward from `near`. */
size_t track_piece_at(const struct track *track, double x, size_t near);

/* The place nearest to a point close to a piece: on it, or on one that joins it smoothly. */
struct track_place track_nearest(const struct track *track, size_t piece, struct vec2 point);

/* Exact in its sign, and in its size when that is small. */
struct roll_gap track_gap(const struct track *track, size_t piece, struct vec2 point);

/* A length that rounding may hide near a point, with room to spare. */
double track_slack(const struct track *track, struct vec2 point);

#endif

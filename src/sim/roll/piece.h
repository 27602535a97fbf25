/* A straight line or a circular arc that runs from left to right, by distance along it. */
#ifndef SIM_ROLL_PIECE_H
#define SIM_ROLL_PIECE_H

#include <stdbool.h>

#include "base/vec2.h"

struct roll_piece {
    struct vec2 start;
    struct vec2 tangent; /* at the start; a unit vector whose x is not negative */
    double curvature;    /* 1/m, positive in a valley */
    double length;
    bool after_kink; /* it meets the piece before it at an angle, always in a valley */
    int beyond;      /* -1 or 1 if it lies past the left or right end of the terrain */
};

/* The signed distance from a curve to a point. */
struct roll_gap {
    double distance;    /* negative below the curve */
    struct vec2 normal; /* the direction in which the distance grows; not always of unit length */
};

/* The part of the piece from `distance` onward. Its start and tangent are the ones there. */
struct roll_piece roll_piece_from(const struct roll_piece *piece, double distance);

struct vec2 roll_piece_end(const struct roll_piece *piece);
double roll_piece_height(const struct roll_piece *piece, double x);

/* No point of the piece is higher than this. */
double roll_piece_ceiling(const struct roll_piece *piece);

/* How far along the piece, or its continuation, lies the point nearest to `point`. */
double roll_piece_project(const struct roll_piece *piece, struct vec2 point);

/* The gap to the continuation of the piece, which for an arc goes no farther than the vertical. */
struct roll_gap roll_piece_gap(const struct roll_piece *piece, struct vec2 point);

#endif

/* A straight line or a circular arc that runs from left to right, by distance along it. */
#ifndef SIM_ROLL_PIECE_H
#define SIM_ROLL_PIECE_H

#include <stdbool.h>

#include "base/vec2.h"

struct piece {
    struct vec2 start;
    struct vec2 tangent; /* at the start; a unit vector whose x is not negative */
    double curvature;    /* 1/m, positive in a valley */
    double length;
    bool after_kink; /* it meets the piece before it at an angle, always in a valley */
    int beyond;      /* -1 or 1 if it lies past the left or right end of the terrain */
};

/* How a point stands to a curve. */
struct gap {
    double distance;    /* negative below the curve */
    struct vec2 normal; /* the way in which the distance grows; not always of unit length */
};

/* The part of the piece from `distance` onward. Its start and tangent are the ones there. */
struct piece piece_from(const struct piece *piece, double distance);

struct vec2 piece_end(const struct piece *piece);
double piece_height(const struct piece *piece, double x);

/* No point of the piece is higher than this. */
double piece_ceiling(const struct piece *piece);

/* How far along the piece, or its continuation, lies the point nearest to `point`. */
double piece_project(const struct piece *piece, struct vec2 point);

/* To the continuation of the piece, which for an arc goes no farther than the vertical. */
struct gap piece_gap(const struct piece *piece, struct vec2 point);

#endif

/* Mazes with a known answer, on tilings of several shapes. A unit is about one cell's width. */
#ifndef PICTURES_TILING_H
#define PICTURES_TILING_H

#include "base/rng.h"
#include "base/vec2.h"

enum tiling_shape {
    TILING_SQUARES,
    TILING_HEXAGONS,
    TILING_TRIANGLES,
    TILING_RINGS,
    TILING_SHAPES
};
enum tiling_ends { TILING_TWO_GAPS, TILING_GAP_TO_MIDDLE, TILING_CLOSED };
enum { TILING_MOST_CELLS = 400, TILING_MOST_SIDES = 1400 };

struct tiling_side {
    struct vec2 from, to;
    int cells[2]; /* the second is -1 on the outside */
    bool is_wall;
    bool is_on_route;
};

struct tiling {
    struct vec2 middles[TILING_MOST_CELLS];
    struct tiling_side sides[TILING_MOST_SIDES];
    int cell_count, side_count;
    bool is_sealed;
    struct vec2 ends[2]; /* the middle of a gap, or of a cell */
};

/* With exactly one route between its ends, or sealed with none. Only rings have a middle. */
void tiling_make(struct tiling *tiling, enum tiling_shape shape, int size, enum tiling_ends ends,
                 bool is_sealed, struct rng *rng);

#endif

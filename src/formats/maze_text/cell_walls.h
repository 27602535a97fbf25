/* Mazes that give the walls of each cell as flags. Files differ in which flag is which side, and in
 * whether a set flag is a wall or an opening. Neighbouring cells must agree about the wall between
 * them, so the encoding can be worked out from the flags themselves. */
#ifndef FORMATS_MAZE_TEXT_CELL_WALLS_H
#define FORMATS_MAZE_TEXT_CELL_WALLS_H

#include "base/text.h"
#include "formats/maze_reading.h"

enum { WALL_NORTH = 1, WALL_EAST = 2, WALL_SOUTH = 4, WALL_WEST = 8, WALLS_ALL = 15, SIDES = 4 };

struct cell_walls {
    int width, height;
    uint8_t *flags; /* of each cell, row by row from the top */

    /* How the file's own coordinates differ from ours. */
    int base;           /* it counts from 0 or 1 */
    bool is_transposed; /* its X runs down */
};

/* What the file's own words say of the flags. */
struct cell_flag_hints {
    unsigned named; /* the sides that are given by name, at their own bits; 0 if none is */
    enum { FLAGS_UNKNOWN, FLAGS_ARE_WALLS, FLAGS_ARE_OPENINGS } sense;
    bool is_sure; /* bit 0 is known to be a horizontal wall, and bit 1 a vertical one */
};

/* Every flag is clear. Neither side may be over GRID_MAX_SIDE. */
struct cell_walls cell_walls_new(int width, int height);
void cell_walls_free(struct cell_walls *cells);

static inline uint8_t *cell_walls_at(const struct cell_walls *cells, int x, int y)
{
    return &cells->flags[(size_t)y * (size_t)cells->width + (size_t)x];
}

/* Rewrites the flags as WALL_ bits, exchanging rows and columns if the names show that the file
 * has columns first. False, with no change, unless they are the walls of a maze. */
bool cell_walls_decode(struct cell_walls *cells, struct cell_flag_hints hints);

/* Makes WALL_ bits from two tables of 1 and 0, one of vertical walls and one of horizontal. Each
 * table may include the outer wall on both of its sides, on one or on neither. False if their sizes
 * do not fit together, or if a table includes one side and it does not show which. */
bool cell_walls_join(struct cell_walls *cells, const struct cell_walls *vertical,
                     const struct cell_walls *horizontal);

/* Gives the reading its maze and gaps from WALL_ bits. A wall stands if either cell says so. */
void cell_walls_build(struct maze_reading *reading, const struct cell_walls *cells);

#endif

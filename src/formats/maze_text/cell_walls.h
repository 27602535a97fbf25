/* Mazes that give the walls of each cell. Files differ in which flag is which side and in whether
 * it means wall or open, but neighbours share a wall, and so the flags show their own meaning. */
#ifndef FORMATS_MAZE_TEXT_CELL_WALLS_H
#define FORMATS_MAZE_TEXT_CELL_WALLS_H

#include "base/text.h"
#include "formats/maze_reading.h"

enum { WALL_NORTH = 1, WALL_EAST = 2, WALL_SOUTH = 4, WALL_WEST = 8, WALLS_ALL = 15, SIDES = 4 };

struct cell_walls {
    int width, height;
    uint8_t *flags; /* of each cell, row by row from the top */

    /* How the file's own coordinates differ. */
    int base;           /* it counts from 0 or 1 */
    bool is_transposed; /* its X runs down */
};

/* What the file's own words say of the flags. */
struct cell_flag_hints {
    unsigned named; /* the sides that are given by name, at their own bits; 0 if none is */
    enum { FLAGS_UNKNOWN, FLAGS_ARE_WALLS, FLAGS_ARE_OPENINGS } sense;
    bool is_sure; /* bit 0 is known to be a horizontal wall, and bit 1 an vertical one */
};

/* All clear. The sides are within the limit. */
struct cell_walls cell_walls_new(int width, int height);
void cell_walls_free(struct cell_walls *cells);

static inline uint8_t *cell_walls_at(const struct cell_walls *cells, int x, int y)
{
    return &cells->flags[(size_t)y * (size_t)cells->width + (size_t)x];
}

/* Rewrites the flags as WALL_ bits, exchanging rows and columns if the names show that the file
 * has columns first. False, with no change, unless they are the walls of a maze. */
bool cell_walls_decode(struct cell_walls *cells, struct cell_flag_hints hints);

/* Makes WALL_ bits of two tables of 1 and 0, for the vertical walls and the horizontal ones. Each
 * may have the outer wall on both sides, on neither or on one. False if they do not fit together,
 * or if no outer wall shows which that one side is. */
bool cell_walls_join(struct cell_walls *cells, const struct cell_walls *vertical,
                     const struct cell_walls *horizontal);

/* Gives the reading its maze and gaps from WALL_ bits. A wall stands if either cell says so. */
void cell_walls_build(struct maze_reading *reading, const struct cell_walls *cells);

#endif

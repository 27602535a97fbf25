/* Grids whose symbols are not walls and floor, but codes for the walls round each cell. */
#ifndef FORMATS_MAZE_TEXT_CELL_CODES_H
#define FORMATS_MAZE_TEXT_CELL_CODES_H

#include "formats/maze_text/cell_walls.h"
#include "formats/maze_text/metadata.h"
#include "formats/maze_text/symbol_grid.h"

/*
 * Reads hex digits, numbers or letters such as "NE" that add up a cell's sides, signs that draw two
 * of them, or a table of the walls to the right of each cell above one of the walls below. Gives
 * WALL_ bits. False, with nothing to release, if the grid is none of these.
 */
bool cell_codes_read(struct cell_walls *cells, const struct symbol_grid *grid,
                     const struct metadata *metadata);

#endif

/* Grids whose symbols are not walls and floor, but codes for the walls round each cell. */
#ifndef FORMATS_MAZE_TEXT_CELL_CODES_H
#define FORMATS_MAZE_TEXT_CELL_CODES_H

#include "formats/maze_text/cell_walls.h"
#include "formats/maze_text/metadata.h"
#include "formats/maze_text/symbol_grid.h"

/*
 * Reads three kinds of code: numbers, hex digits or letters such as "NE" that give a cell's four
 * sides; characters that draw two of its sides; or two tables, of the walls to the right of each
 * cell and of those below. `cells` gets WALL_ bits. False, with nothing to release, if the grid is
 * none of these.
 */
bool cell_codes_read(struct cell_walls *cells, const struct symbol_grid *grid,
                     const struct metadata *metadata);

#endif

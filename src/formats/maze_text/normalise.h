/* Takes from a grid what is only layout, so that a row and a column are each one cell. */
#ifndef FORMATS_MAZE_TEXT_NORMALISE_H
#define FORMATS_MAZE_TEXT_NORMALISE_H

#include "formats/maze_text/symbol_grid.h"
#include "sim/maze/maze.h"

/* Keeps the rows of the drawing, without the blank ones that only space it out. If those part two
 * mazes, it keeps the first. */
void normalise_rows(struct symbol_grid *grid, struct interval drawing);

/* Drops indentation, row numbers and the spaces between cells, and splits rows of half blocks. */
void normalise_columns(struct symbol_grid *grid);

#endif

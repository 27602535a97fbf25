/* Removes from a symbol grid what is only layout, so that each symbol that is left is one square of
 * the maze. */
#ifndef FORMATS_MAZE_TEXT_NORMALISE_H
#define FORMATS_MAZE_TEXT_NORMALISE_H

#include "formats/maze_text/symbol_grid.h"
#include "sim/maze/maze.h"

/* Keeps the rows in `drawing`, without row numbers or the blank rows that only space it out. If a
 * blank row separates two mazes, it keeps the first. */
void normalise_rows(struct symbol_grid *grid, struct cell_interval drawing);

/* Drops indentation, row numbers and the spaces between cells, and splits rows of half blocks. */
void normalise_columns(struct symbol_grid *grid);

#endif

/* Takes from a sheet what is only layout, so that a row and a column are each one cell. */
#ifndef FORMATS_MAZE_TEXT_TIDY_H
#define FORMATS_MAZE_TEXT_TIDY_H

#include "formats/maze_text/sheet.h"
#include "sim/maze/maze.h"

/* Keeps the rows of the drawing, without the blank ones that only space it out. If those part two
 * mazes, it keeps the first. */
void tidy_rows(struct sheet *sheet, struct interval drawing);

/* Drops indentation, row numbers and the spaces between cells, and splits rows of half blocks. */
void tidy_columns(struct sheet *sheet);

#endif

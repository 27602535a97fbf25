/* Finds which rows of a text draw the maze, among the titles, numbers and captions round them. */
#ifndef FORMATS_MAZE_TEXT_LOCATE_H
#define FORMATS_MAZE_TEXT_LOCATE_H

#include "formats/maze_text/symbol_grid.h"
#include "sim/maze/maze.h"

/* `grid` still has every row of the text. Sets `rows`, and the grid's solid symbols. Fails unless
 * there is a maze in one piece; of two whole mazes it takes the first. */
bool locate_maze_rows(struct symbol_grid *grid, const char *path, const char *walls,
                      struct cell_interval *rows, struct error *err);

#endif

/* Tells the rows of a text that draw a maze from the titles, numbers and captions round them. */
#ifndef FORMATS_MAZE_TEXT_LOCATE_H
#define FORMATS_MAZE_TEXT_LOCATE_H

#include "formats/maze_text/symbol_grid.h"
#include "sim/maze/maze.h"

/* The grid still has every row of the text, and learns which symbols are solid. Fails unless
 * there is one drawing, in one piece. */
bool locate_maze_rows(struct symbol_grid *grid, const char *path, const char *walls,
                      struct interval *rows, struct error *err);

#endif

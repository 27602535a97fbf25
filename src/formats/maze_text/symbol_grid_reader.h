/* Makes a symbol grid from the lines of a text. */
#ifndef FORMATS_MAZE_TEXT_SYMBOL_GRID_READER_H
#define FORMATS_MAZE_TEXT_SYMBOL_GRID_READER_H

#include "formats/maze_text/symbol_grid.h"

/* `walls` is as in --walls, or null. The grid is to be released even if this fails. */
bool symbol_grid_read(struct symbol_grid *grid, const struct text *text, const char *walls,
                      struct error *err);

/* The last step for a grid that was filled row by row. Fails if every row is empty. */
bool symbol_grid_normalise(struct symbol_grid *grid, struct error *err);

#endif

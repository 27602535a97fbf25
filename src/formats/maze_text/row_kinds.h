/* Classifies each row of a text. A maze may be in any alphabet, so its rows are known by keeping to
 * the few symbols that make up most of the text. */
#ifndef FORMATS_MAZE_TEXT_ROW_KINDS_H
#define FORMATS_MAZE_TEXT_ROW_KINDS_H

#include "formats/maze_text/symbol_grid.h"

enum row_kind {
    ROW_BLANK,
    ROW_MARKS,   /* only letters for the ends */
    ROW_NUMBERS, /* a few numbers, such as a size, that are no row of cells */
    ROW_DRAWING,
    ROW_PROSE
};

/* Returns a kind for each row, to be freed. Adds the text's likeliest wall to the grid's solid
 * symbols. */
enum row_kind *row_kinds_find(struct symbol_grid *grid, const char *walls);

#endif

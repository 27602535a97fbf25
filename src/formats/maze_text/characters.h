/* Mazes with a symbol for each cell. */
#ifndef FORMATS_MAZE_TEXT_CHARACTERS_H
#define FORMATS_MAZE_TEXT_CHARACTERS_H

#include "formats/maze_text/alphabet.h"

/* Refuses rows of unequal length, and missing values. A row that is too long only by extra outer
 * wall is trimmed instead, with a note in `notes`. */
bool characters_check_rows(struct symbol_grid *grid, struct maze_reading *notes, struct error *err);

/* Fills a reading that has no maze yet. `given` is as in struct maze_request. */
void characters_read(struct maze_reading *reading, const struct symbol_grid *grid,
                     const struct alphabet *alphabet, const struct maze_ends *given);

#endif

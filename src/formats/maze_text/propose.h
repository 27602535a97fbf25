/* Proposes and scores the readings of what a text reader has decoded. */
#ifndef FORMATS_MAZE_TEXT_PROPOSE_H
#define FORMATS_MAZE_TEXT_PROPOSE_H

#include "formats/maze_file.h"
#include "formats/maze_text/cell_walls.h"
#include "formats/maze_text/metadata.h"
#include "formats/maze_text/symbol_grid.h"

/* Reads the grid as codes for each cell's walls, or else as a lattice, or else as characters in the
 * likeliest alphabets. */
bool propose_symbol_grid(struct maze_file *file, struct symbol_grid *grid,
                         const struct metadata *metadata, const struct maze_request *request,
                         struct error *err);

/* `cells` holds WALL_ bits. */
void propose_cell_walls(struct maze_file *file, const struct cell_walls *cells,
                        const struct metadata *metadata);

#endif

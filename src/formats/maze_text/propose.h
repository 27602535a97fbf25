/* Proposes and scores the readings of what a text reader has decoded. */
#ifndef FORMATS_MAZE_TEXT_PROPOSE_H
#define FORMATS_MAZE_TEXT_PROPOSE_H

#include "formats/maze_file.h"
#include "formats/maze_text/cell_walls.h"
#include "formats/maze_text/metadata.h"
#include "formats/maze_text/symbol_grid.h"

/* As walls for each cell, as a lattice, or as characters in the likeliest alphabets. */
bool propose_symbol_grid(struct maze_file *file, struct symbol_grid *grid,
                         const struct metadata *metadata, const struct maze_request *request,
                         struct error *err);

/* The flags are WALL_ bits. */
void propose_cell_walls(struct maze_file *file, const struct cell_walls *cells,
                        const struct metadata *metadata);

#endif

/* Proposes and scores the readings of what a text reader has decoded. */
#ifndef FORMATS_MAZE_TEXT_PROPOSE_H
#define FORMATS_MAZE_TEXT_PROPOSE_H

#include "formats/maze.h"
#include "formats/maze_text/cell_walls.h"
#include "formats/maze_text/legend.h"
#include "formats/maze_text/sheet.h"

/* As walls for each cell, as a lattice, or as characters in the likeliest alphabets. */
bool propose_sheet(struct maze_file *file, struct sheet *sheet, const struct legend *legend,
                   const struct maze_request *request, struct error *err);

/* The flags are WALL_ bits. */
void propose_cell_walls(struct maze_file *file, const struct cell_walls *cells,
                        const struct legend *legend);

#endif

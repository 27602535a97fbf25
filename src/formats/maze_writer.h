/* Writes a maze as text that reads back with the same walls and ends. */
#ifndef FORMATS_MAZE_WRITER_H
#define FORMATS_MAZE_WRITER_H

#include <stdio.h>

#include "formats/maze_ends.h"

/* A lattice becomes a +--+ drawing, and anything else a character for each cell. */
void maze_write(const struct maze *maze, const struct maze_ends *ends, enum search_moves moves,
                FILE *out);

/* A lattice as micromouse contests publish it: o---o, with S and G in the middles of their cells.
 */
void maze_write_contest(const struct maze *maze, const struct maze_ends *ends,
                        enum search_moves moves, FILE *out);

/* Fails if a lattice of so many cells would take more than the limit on an input. */
bool maze_check_written_size(const char *path, int width, int height, struct error *err);

#endif

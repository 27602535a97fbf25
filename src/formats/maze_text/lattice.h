/* Drawings whose walls run along a regular lattice, between the cells. */
#ifndef FORMATS_MAZE_TEXT_LATTICE_H
#define FORMATS_MAZE_TEXT_LATTICE_H

#include "formats/maze_reading.h"
#include "formats/maze_text/symbol_grid.h"

/*
 * Fills a zeroed reading, which the caller releases. If `solid_walls` is null, the walls are
 * line-drawing characters such as + - |. Otherwise they are those symbols, in every other row and
 * column. Fails, saying where, if the drawing fits no lattice. `given` is as in struct
 * maze_request.
 */
bool lattice_read(struct maze_reading *reading, const struct symbol_grid *grid,
                  const struct symbol_set *solid_walls, const struct maze_ends *given,
                  struct error *err);

/* Whether posts are drawn as in o---o. */
bool lattice_has_round_posts(const struct symbol_grid *grid);

#endif

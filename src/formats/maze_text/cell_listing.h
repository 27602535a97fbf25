/* Cells that a file lists in any order, each with its coordinates. */
#ifndef FORMATS_MAZE_TEXT_CELL_LISTING_H
#define FORMATS_MAZE_TEXT_CELL_LISTING_H

#include "base/text.h"
#include "formats/maze_text/cell_walls.h"

/* Cells that are listed in any order, each with its place. Start with all zero. */
struct cell_listing {
    struct listed_cell {
        struct point place;
        uint8_t flags;
        const struct line *line;
    } * items;
    size_t count, capacity;
};

void cell_listing_add(struct cell_listing *listing, struct listed_cell cell);

/* Sorts at least one cell and lays them out. They count from 0, or from 1 if none has a 0. Fails
 * unless each cell of the rectangle is listed once. */
bool cell_listing_arrange(struct cell_listing *listing, struct cell_walls *cells,
                          struct error *err);

#endif

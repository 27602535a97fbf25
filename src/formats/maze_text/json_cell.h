/* What one cell of a maze in JSON says: a value, a list of flags, or an object with either. */
#ifndef FORMATS_MAZE_TEXT_JSON_CELL_H
#define FORMATS_MAZE_TEXT_JSON_CELL_H

#include "base/json_parser.h"
#include "formats/maze_text/cell_walls.h"
#include "formats/maze_text/symbols.h"

struct json_cell {
    uint8_t symbol; /* 0 if it has none */
    bool has_flags; /* it gives its sides, and `symbol` is then ignored */
    uint8_t flags;
    struct cell_flag_hints hints;
    bool is_unclear; /* it lists something that is no side */
    bool is_end[2];  /* the start, the goal */
    bool has_place;
    struct point place;
};

struct json_cell json_cell_read(struct json_node node, struct symbol_table *table);

/* Reads [x, y], or an object with x and y or with a row and a column. */
bool json_place_read(struct json_node node, struct point *place);

#endif

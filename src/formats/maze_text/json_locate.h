/* Finds the maze among whatever else a JSON file holds, and reads what the rest says about it. */
#ifndef FORMATS_MAZE_TEXT_JSON_LOCATE_H
#define FORMATS_MAZE_TEXT_JSON_LOCATE_H

#include "base/json_parser.h"
#include "formats/maze_text/metadata.h"

enum json_shape {
    JSON_SHAPE_NONE,
    JSON_SHAPE_ROWS,   /* an array of rows, each an array of cells or a string */
    JSON_SHAPE_TEXT,   /* one string with a line for each row */
    JSON_SHAPE_CELLS,  /* one array of all the cells */
    JSON_SHAPE_PLACES, /* an array of the places of the walls */
};

struct json_location {
    struct metadata metadata;
    enum json_shape shape;
    struct json_node maze, title;
    struct json_node vertical,
        horizontal; /* tables of the walls between cells, where there are such */
};

void json_locate(struct json_location *location, struct json_node root);

/* For a row such as {"row": [1, 0]}, the array or string inside. Anything else is returned as it
 * is. */
struct json_node json_unwrap_row(struct json_node item);

#endif

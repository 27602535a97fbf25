/* Finds the maze among whatever else a JSON file holds, and reads what the rest says about it. */
#ifndef FORMATS_MAZE_TEXT_JSON_SURVEY_H
#define FORMATS_MAZE_TEXT_JSON_SURVEY_H

#include "base/json_parser.h"
#include "formats/maze_text/legend.h"

enum json_shape {
    SHAPE_NONE,
    SHAPE_ROWS,   /* an array of rows, each an array of cells or a string */
    SHAPE_TEXT,   /* one string with a line for each row */
    SHAPE_CELLS,  /* one array of all the cells */
    SHAPE_PLACES, /* an array of the places of the walls */
};

struct json_survey {
    struct legend legend;
    enum json_shape shape;
    struct json_node maze, title;
    struct json_node upright, level; /* tables of the walls between cells, where there are such */
};

void json_survey(struct json_survey *survey, struct json_node root);

/* A row that is wrapped in an object with nothing else in it, unwrapped. */
struct json_node json_survey_row(struct json_node item);

#endif

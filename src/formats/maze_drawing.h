/* Tells the rows of a text that draw a maze from the titles, rules and captions round them. */
#ifndef FORMATS_MAZE_DRAWING_H
#define FORMATS_MAZE_DRAWING_H

#include "formats/maze_sheet.h"
#include "sim/maze/maze.h"

/* The sheet still has every row of the text. Fails unless there is one drawing, in one piece. */
bool sheet_find_drawing(const struct sheet *sheet, const char *path, struct interval *rows,
                        struct error *err);

#endif

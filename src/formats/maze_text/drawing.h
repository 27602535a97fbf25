/* Tells the rows of a text that draw a maze from the titles, figures and captions round them. */
#ifndef FORMATS_MAZE_TEXT_DRAWING_H
#define FORMATS_MAZE_TEXT_DRAWING_H

#include "formats/maze_text/sheet.h"
#include "sim/maze/maze.h"

/* The sheet still has every row of the text, and learns which symbols are solid. Fails unless
 * there is one drawing, in one piece. */
bool sheet_find_drawing(struct sheet *sheet, const char *path, const char *walls,
                        struct interval *rows, struct error *err);

#endif

/* What the animation of a search adds to the picture of a maze, besides its frontier. */
#ifndef MODES_MAZE_PAINT_SEARCH_H
#define MODES_MAZE_PAINT_SEARCH_H

#include "modes/maze/paint.h"

/* Marks the cell that was expanded last, and writes g and h in cells that are large enough. */
void paint_search_details(const struct maze_painting *painting, const struct search_trace *trace);

/* Draws the legend on row `y` of `canvas`, which need not be the painting's. */
void paint_search_legend(const struct maze_painting *painting, const struct search_trace *trace,
                         struct canvas *canvas, int y);

#endif

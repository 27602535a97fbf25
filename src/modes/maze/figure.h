/* Draws a maze as shapes, for SVG and PNG. In a terminal the characters of view.c are clearer. */
#ifndef MODES_MAZE_FIGURE_H
#define MODES_MAZE_FIGURE_H

#include "engine/study.h"
#include "modes/maze/result.h"

/* The camera's world is the grid of squares, as in a terminal. */
struct camera maze_draw_figure(const struct maze_result *result, const struct study_view *view,
                               struct drawing *drawing, struct rect area);

#endif

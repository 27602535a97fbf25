/* The plots of a run against distance: its speed with its limit, and the tilt. */
#ifndef MODES_BOARD_PANELS_H
#define MODES_BOARD_PANELS_H

#include "modes/board/result.h"
#include "plot/plot.h"

/* How a planner's run looks beside the others. It has no label and no points. */
struct series planner_style(enum planner planner);

/* Draws a run in the colours, and in ASCII the marks, of its speed. */
void pen_by_speed(struct pen *pen, double share_of_top);

/* The result has a chosen run. */
void board_draw_panels(const struct board_result *result, const struct view *view,
                       struct canvas *canvas, struct rect area);

#endif

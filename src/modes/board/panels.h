/* The plots of a run against distance: its speed with its limit, and the tilt. */
#ifndef MODES_BOARD_PANELS_H
#define MODES_BOARD_PANELS_H

#include "modes/board/result.h"
#include "plot/chart.h"

/* How a planner's run looks beside the others. */
struct style board_planner_style(enum board_planner planner);

/* In ASCII, the marks of a run from slow to fast. */
#define BOARD_SPEED_MARKS "~x*"

/* A run in the colour, and the mark, of its speed. */
struct style board_speed_style(enum line_kind line, double share_of_top);

/* The result has a chosen run. */
void board_draw_panels(const struct board_result *result, const struct study_view *view,
                       struct drawing *drawing, struct rect area);

#endif

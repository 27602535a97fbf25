/* Plots of the loop for small leans. Each fills `area` and returns the camera of its data. */
#ifndef MODES_HOOP_LOOP_VIEWS_H
#define MODES_HOOP_LOOP_VIEWS_H

#include "modes/hoop/panels.h"

struct camera hoop_draw_poles(const struct hoop_panel_context *context, struct rect area);
struct camera hoop_draw_bode(const struct hoop_panel_context *context, struct rect area);
struct camera hoop_draw_step(const struct hoop_panel_context *context, struct rect area);

/* Says why there is none to draw. */
struct camera hoop_draw_no_loop(const struct hoop_panel_context *context, struct rect area);

#endif

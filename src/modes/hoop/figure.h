/* The hoop itself, seen from behind and a little to its right, over ground that moves past. */
#ifndef MODES_HOOP_FIGURE_H
#define MODES_HOOP_FIGURE_H

#include "canvas/canvas.h"
#include "sim/hoop/model.h"

void hoop_draw_figure(struct canvas *canvas, struct rect area, const struct hoop *hoop,
                      const union hoop_state *state, enum colour colour);

#endif

/* The hoop itself, seen from behind and a little to its right, over ground that moves past. */
#ifndef MODES_HOOP_SCENERY_H
#define MODES_HOOP_SCENERY_H

#include "draw/draw.h"
#include "sim/hoop/model.h"

void hoop_draw_scenery(struct drawing *drawing, struct rect area, const struct hoop *hoop,
                       const union hoop_state *state, struct style rim);

/* For a read-out with one decimal, which should never show "-0.0". */
static inline double hoop_to_tenths(double value)
{
    return round(10.0 * value) / 10.0 + 0.0;
}

#endif

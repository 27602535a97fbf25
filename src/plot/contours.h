/* The lines along which a function of the plane has certain values. */
#ifndef PLOT_CONTOURS_H
#define PLOT_CONTOURS_H

#include "draw/draw.h"
#include "plot/ticks.h"

struct contours {
    double (*value)(const void *context, struct vec2 world); /* NaN where there is none */
    struct style (*style)(const void *context, double level);
    const void *context;
    struct ticks levels;
};

void contours_draw(const struct pane *pane, const struct contours *contours);

#endif

/* The axes of the isometric view in a figure: x and y along the base, and the height. */
#ifndef MODES_MARBLE_ISOMETRIC_AXES_H
#define MODES_MARBLE_ISOMETRIC_AXES_H

#include "modes/marble/isometric.h"

/* Grows `extent`, which is to be fitted into `area`, so that the axes and their labels fit too. */
struct box isometric_axes_extent(const struct isometric *isometric, const struct height_file *file,
                                 struct box extent, struct rect area);

void isometric_axes_draw(const struct isometric *isometric, const struct height_file *file,
                         const struct pane *pane);

#endif

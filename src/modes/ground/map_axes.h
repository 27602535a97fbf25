/* The axes of a height map, which count its rows and columns, and a bar that gives its scale. */
#ifndef MODES_GROUND_MAP_AXES_H
#define MODES_GROUND_MAP_AXES_H

#include "draw/draw.h"
#include "sim/ground/heightmap.h"

/* Fits the map into `area`, draws the axes round it, and returns its pane. */
struct pane map_axes_draw(struct drawing *drawing, struct rect area, const struct heightmap *map,
                          const struct camera_viewport *viewport);

/* At the right-hand end of `row`, if it fits. */
void map_axes_draw_scale(const struct pane *map, struct rect row);

#endif

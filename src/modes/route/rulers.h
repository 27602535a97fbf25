/* What measures a map: axes in the columns and rows that --start takes, and a bar in metres. */
#ifndef MODES_ROUTE_RULERS_H
#define MODES_ROUTE_RULERS_H

#include "canvas/camera.h"
#include "sim/ground/heightmap.h"

/* Draws axes along the map's edges, if `area` has room. Returns the camera of the map. */
struct camera rulers_draw_axes(struct canvas *canvas, struct rect area, const struct heightmap *map,
                               const struct lens *lens);

/* A bar of a round length at the right-hand end of the top row, if it fits in `room` columns. */
void rulers_draw_scale(struct canvas *canvas, const struct camera *camera, int room);

#endif

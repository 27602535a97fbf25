/* Maps a world onto a rectangle of cells, each of which is twice as tall as it is wide. */
#ifndef CANVAS_CAMERA_H
#define CANVAS_CAMERA_H

#include <stdbool.h>

#include "base/vec2.h"
#include "canvas/canvas.h"

/* How the user has zoomed and panned. All zero, or a null pointer, shows everything. */
struct camera_viewport {
    double zoom; /* 1 or less fits the whole world */
    struct vec2 focus;
    bool has_focus; /* otherwise the middle of the world */
};

enum y_axis { Y_UP, Y_DOWN };

struct camera {
    struct rect area;
    struct vec2 centre; /* the world point in the middle of the area */
    struct vec2 scale;  /* cells per unit; y is negative for Y_UP */
};

/* Keeps true proportions. Panning stops at the edges of the world. An empty world is given a size.
 */
struct camera camera_fit(struct rect area, struct box world, enum y_axis y_axis,
                         const struct camera_viewport *viewport);

/* Fills the area both ways, y upwards. The viewport acts on x alone. */
struct camera camera_stretch(struct rect area, struct box world,
                             const struct camera_viewport *viewport);

/* Canvas positions are fractional: the middle of cell (0,0) is (0.5, 0.5). */
struct vec2 camera_project(const struct camera *camera, struct vec2 world);
struct vec2 camera_unproject(const struct camera *camera, struct vec2 position);

/* The cell that shows a world point. */
struct point camera_cell(const struct camera *camera, struct vec2 world);

/* The part of the world that the area shows. */
struct box camera_visible(const struct camera *camera);

#endif

/* Where a maze goes on the canvas, and at what scale. A clean drawing needs a whole number of
 * characters to a square, so there is a fixed list of zoom levels, each with its own style. */
#ifndef MODES_MAZE_LAYOUT_H
#define MODES_MAZE_LAYOUT_H

#include "canvas/camera.h"
#include "modes/maze/cache.h"

enum maze_style {
    MAZE_STYLE_SHADED,     /* many squares to a character */
    MAZE_STYLE_DOTS,       /* a braille dot each */
    MAZE_STYLE_PIXELS,     /* half blocks, told apart by colour */
    MAZE_STYLE_UNDERLINED, /* |__|, with one row for a cell and the wall below it */
    MAZE_STYLE_SOLID,      /* whole characters */
    MAZE_STYLE_LINES       /* +---+ */
};

struct maze_layout {
    enum maze_style style;
    struct vec2 scale;   /* columns and rows to a square */
    struct point origin; /* where the corner of square 0,0 is */
    bool shows_all;
};

/* The largest level that shows all of the maze, and then as many more as the viewport has zoomed.
 */
struct maze_layout maze_layout_fit(const struct maze_cache *cache, const struct canvas *canvas,
                                   const struct camera_viewport *viewport);

/* For the minimap: all of the maze, shaded whatever its size. */
struct maze_layout maze_layout_miniature(const struct maze_cache *cache,
                                         const struct canvas *canvas);

/* Every cell distinct, however much room that takes. */
struct maze_layout maze_layout_whole(const struct maze_cache *cache);

/* The columns and rows that all of the maze takes. */
struct point maze_layout_size(const struct maze_layout *layout, const struct maze_cache *cache);

/* Its world is the grid of squares. */
struct camera maze_layout_camera(const struct maze_layout *layout, const struct canvas *canvas);

/* Where to mark a square, on a canvas whose cells are each divided into `parts`. */
struct point maze_layout_place(const struct maze_layout *layout, struct point square,
                               struct point parts);

/* Where a maze of `size` begins along one axis of a window of `room`: centred if it fits, and
 * otherwise with `focus` as near the middle as its edges allow. */
int maze_layout_origin(int size, int room, double focus);

#endif

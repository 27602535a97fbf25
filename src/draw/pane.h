/*
 * A pane is a rectangle of a drawing with a camera. Shapes are given in its world, and are clipped
 * to it. A position is in the drawing's columns and rows.
 */
#ifndef DRAW_PANE_H
#define DRAW_PANE_H

#include <stdbool.h>

#include "base/vec2.h"
#include "canvas/camera.h"

struct drawing;

struct pane {
    struct drawing *drawing;
    struct camera camera;
    bool log_x, log_y; /* the camera's coordinate is then log10 of the world's */
};

static inline struct pane pane_of(struct drawing *drawing, struct camera camera)
{
    return (struct pane){.drawing = drawing, .camera = camera};
}

/* A pane whose world is its own columns and rows: the middle of its first cell is (0.5, 0.5). */
struct pane pane_of_cells(struct drawing *drawing, struct rect area);

/* Between the world and the drawing's columns and rows. */
struct vec2 pane_project(const struct pane *pane, struct vec2 world);
struct vec2 pane_unproject(const struct pane *pane, struct vec2 position);

/* The part of the world that is in view. */
struct box pane_visible(const struct pane *pane);

static inline struct box box_of_rect(struct rect rect)
{
    return (struct box){{rect.x, rect.y}, {rect.x + rect.cols, rect.y + rect.rows}};
}

#endif

/* Draws curves through world points, as finely as the canvas's glyphs allow. */
#ifndef CANVAS_PEN_H
#define CANVAS_PEN_H

#include <stdbool.h>

#include "base/vec2.h"
#include "canvas/camera.h"
#include "canvas/canvas.h"

/* Strokes differ in shape, so that curves can be told apart without colour. */
enum stroke {
    STROKE_LINE,   /* in ASCII, _.-'/\| following the slope */
    STROKE_STARS,  /* in ASCII *, otherwise long dashes */
    STROKE_RINGS,  /* in ASCII o, otherwise short dashes */
    STROKE_PLUSES, /* in ASCII +, otherwise dashes and dots */
    STROKE_DOTS,   /* in ASCII . and ', otherwise dots: for guides and ghosts */
    STROKE_HEAVY,  /* in ASCII #, otherwise a thick line */
    STROKE_COUNT
};

struct pen {
    struct ink ink; /* these three may be changed between points */
    enum stroke stroke;
    char mark; /* if not 0, what ASCII uses instead of the stroke's own */

    struct canvas *canvas;
    struct camera camera;
    bool is_down;
    struct vec2 at;
    struct point dot;  /* the last one visited; in ASCII, the last cell drawn */
    unsigned dots;     /* how many were, which paces the dashes */
    struct point cell; /* the cell being crossed, where it was entered, and how much was seen */
    struct vec2 entry, exit;
    struct box crossed;
};

/* A lifted pen that keeps within the camera's area. */
struct pen pen_new(struct canvas *canvas, const struct camera *camera, enum stroke stroke,
                   struct ink ink);

/* Draws on to `world`, or starts there if lifted. A point that is not finite lifts the pen. */
void pen_to(struct pen *pen, struct vec2 world);
void pen_lift(struct pen *pen);

/* These lift the pen before and after. */
void pen_line(struct pen *pen, struct vec2 from, struct vec2 to);
void pen_circle(struct pen *pen, struct vec2 centre, double radius);

#endif

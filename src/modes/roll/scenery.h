/* The view from the side that the study and the game share: ground, flags and bodies. */
#ifndef MODES_ROLL_SCENERY_H
#define MODES_ROLL_SCENERY_H

#include "base/number.h"
#include "canvas/camera.h"
#include "canvas/canvas.h"
#include "sim/roll/ball.h"

/*
 * The part of the world to show in `area` so that all of `wanted` is seen, with its heights
 * stretched by a round factor, which is stored in `*stretch`.
 */
struct box scenery_frame(struct rect area, struct box wanted, const struct track *track,
                         double *stretch);

/* ", stretched x3", or nothing for true proportions. */
struct number_text scenery_stretch_note(double stretch);

/* A middle that keeps x in a view of that width, and moves only by half a view at a time. */
double scenery_follow(double x, double width);

/* Whether the body is large enough on the screen to be drawn as a circle. */
bool scenery_is_to_scale(const struct camera *camera, const struct track *track);

/* Where to show a body's centre. One that is not drawn to scale is made to stand on the ground. */
struct vec2 scenery_raised(const struct camera *camera, const struct track *track,
                           const struct ball *ball);

void scenery_draw_ground(struct canvas *canvas, const struct camera *camera,
                         const struct terrain *terrain);

/* The first cell above the ground at x. */
struct point scenery_cell_on_ground(const struct camera *camera, const struct terrain *terrain,
                                    double x);

void scenery_draw_flag(struct canvas *canvas, const struct camera *camera,
                       const struct terrain *terrain, double x, int facing);

/* A small body is a turning spoke in brackets, and a large one is drawn to scale. */
void scenery_draw_body(struct canvas *canvas, const struct camera *camera,
                       const struct track *track, const struct ball *ball, struct ink ink);

/* One of | / - \ for the angle that a body has turned through. */
char scenery_spoke(const struct ball *ball);

#endif

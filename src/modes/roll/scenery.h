/* The view from the side that the study and the game share: ground, flags and bodies. */
#ifndef MODES_ROLL_SCENERY_H
#define MODES_ROLL_SCENERY_H

#include "base/number.h"
#include "draw/draw.h"
#include "sim/roll/ball.h"

/*
 * The part of the world to show in `area` so that all of `wanted` is seen, with its heights
 * stretched by a round factor, which is stored in `*stretch`.
 */
struct box roll_visible_box(struct rect area, struct box wanted, const struct roll_track *track,
                            double *stretch);

/* "stretched x3", or nothing for true proportions. */
struct number_text roll_stretch_note(double stretch);

/* A centre that keeps x in a view of that width, and moves only by half a view at a time. */
double roll_view_centre(double x, double width);

/* Where to show a body's centre. One that is not drawn to scale is made to stand on the ground. */
struct vec2 roll_shown_centre(const struct pane *pane, const struct roll_track *track,
                              const struct roll_ball *ball);

void roll_draw_ground(const struct pane *pane, enum colour colour,
                      const struct roll_terrain *terrain);

void roll_draw_flag(const struct pane *pane, const struct roll_terrain *terrain, double x,
                    int facing);

/* To scale if that is large enough to see. Returns its box, in columns and rows. */
struct box roll_draw_body(const struct pane *pane, const struct roll_track *track,
                          const struct roll_ball *ball);

/* One of | / - \ for the angle that a body has turned through. */
char roll_spoke_glyph(const struct roll_ball *ball);

#endif

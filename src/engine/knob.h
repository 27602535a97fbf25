/* Knobs are the options that can be changed in the viewer: see struct study_knob in study.h. */
#ifndef ENGINE_KNOB_H
#define ENGINE_KNOB_H

#include "engine/study.h"

int knobs_count(const struct study_knob *knobs);

/* One step up, for a `direction` of 1, or down for -1. Flags and choices wrap round. */
void knob_turn(const struct study_knob *knob, int direction, struct options *options);

/* Draws as many as fit, always including the picked one. Returns the column after them. */
int knobs_draw(struct canvas *canvas, struct rect row, const struct study_knob *knobs, int picked,
               const struct options *options);

#endif

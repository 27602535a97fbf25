/* A study's summary, on any drawing. engine/report.h has the rest of its functions. */
#ifndef ENGINE_SUMMARY_H
#define ENGINE_SUMMARY_H

#include "draw/draw.h"
#include "engine/study.h"

/* The study's summary, and then the view's title. */
void summary_of_study(const struct study *study, const void *result, const struct study_view *view,
                      struct summary *summary);

/* As summary_draw(). */
int summary_write(const struct summary *summary, struct drawing *drawing, struct rect area);

#endif

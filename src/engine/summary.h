/* A summary on any drawing. engine/report.h has the rest of its functions. */
#ifndef ENGINE_SUMMARY_H
#define ENGINE_SUMMARY_H

#include "draw/draw.h"
#include "engine/report.h"

/* As summary_draw(). */
int summary_write(const struct summary *summary, struct drawing *drawing, struct rect area);

#endif

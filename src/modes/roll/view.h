/* The picture of a struct roll_result. */
#ifndef MODES_ROLL_VIEW_H
#define MODES_ROLL_VIEW_H

#include "engine/study.h"

struct camera roll_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                        struct rect area);

#endif

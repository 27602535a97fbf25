/* The pages of the study: which panels each has, and where. */
#ifndef MODES_HOOP_VIEW_H
#define MODES_HOOP_VIEW_H

#include "engine/study.h"

enum { HOOP_LAYER_WHOLE_RUN = 1 };

/* `solved` is a struct hoop_result. */
struct camera hoop_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                        struct rect area);

#endif

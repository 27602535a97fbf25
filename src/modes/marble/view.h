/* The picture of a marble's run. */
#ifndef MODES_MARBLE_VIEW_H
#define MODES_MARBLE_VIEW_H

#include "engine/study.h"
#include "modes/marble/result.h"

enum marble_page marble_page_of(const struct marble_result *result, const struct study_view *view);

struct camera marble_draw(const void *result, const struct study_view *view,
                          struct drawing *drawing, struct rect area);

#endif

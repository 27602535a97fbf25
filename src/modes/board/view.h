/* The picture of a solved board. */
#ifndef MODES_BOARD_VIEW_H
#define MODES_BOARD_VIEW_H

#include "engine/study.h"

/* The only bit of the view's `layers`. Its `page` is added to the backdrop in the options. */
enum { BOARD_HIDES_PLOTS = 1 };

/* `solved` is a struct board_result. */
struct camera board_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                         struct rect area);

#endif

/* The picture of a mouse in its maze. These fill in a struct study. */
#ifndef MODES_MOUSE_VIEW_H
#define MODES_MOUSE_VIEW_H

#include "modes/mouse/result.h"

struct camera mouse_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                         struct rect area);
bool mouse_whole_size(const void *solved, enum glyph_set glyphs, struct point *size);
void mouse_draw_band(const void *solved, int first_row, struct canvas *band);

#endif

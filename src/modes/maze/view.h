/* The picture of a result. These fill in a struct study. */
#ifndef MODES_MAZE_VIEW_H
#define MODES_MAZE_VIEW_H

#include "engine/study.h"
#include "modes/maze/result.h"

/* Bits of a view's layers. */
enum { MAZE_HIDES_MINIMAP = 1, MAZE_MOVES_START = 2 };

struct camera maze_draw(const void *solved, const struct study_view *view, struct drawing *drawing,
                        struct rect area);
bool maze_whole_size(const void *solved, enum glyph_set glyphs, struct point *size);
void maze_draw_band(const void *solved, int first_row, struct canvas *band);

#endif

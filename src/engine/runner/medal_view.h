/* Medals as text and on the screen. */
#ifndef ENGINE_RUNNER_MEDAL_VIEW_H
#define ENGINE_RUNNER_MEDAL_VIEW_H

#include "canvas/canvas.h"
#include "engine/storage/score_table.h"

enum { MEDAL_STARS_COLS = MEDAL_GOLD };

/* The best that the visit's player has earned in the table. */
enum medal medal_held(const struct medals *medals, const struct score_table *table);

/* What the medal after `held` takes: "silver 12.5 s". Empty if there is none. */
struct number_text medal_next_text(const struct medals *medals, enum medal held, const char *unit);

/* A star for each medal up to that one, and a dot for each beyond it: "**.". */
void medal_draw_stars(struct canvas *canvas, int x, int y, enum medal medal);

/* All three and what they take, centred on a row, with those up to `held` picked out. */
int medal_row_cols(const struct medals *medals, const char *unit);
void medal_draw_row(struct canvas *canvas, int y, const struct medals *medals, enum medal held,
                    const char *unit);

#endif

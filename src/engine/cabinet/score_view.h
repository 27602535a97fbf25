/* Results and their tables, for people. */
#ifndef ENGINE_CABINET_SCORE_VIEW_H
#define ENGINE_CABINET_SCORE_VIEW_H

#include "canvas/canvas.h"
#include "engine/stored/scores.h"

enum { SCORE_TABLE_COLS = 34 };

/* "24310", or "12.35 s". */
struct number_text score_text(double result, const char *unit);

/* Minutes and seconds, with hours if there are any. */
struct number_text score_clock(int64_t ticks);

/* One place, by its index, on row `y`. */
void score_draw(const struct score_table *table, int place, bool is_marked, struct canvas *canvas,
                int y);

/* Fills the rows of `area` with places, empty ones too. Bit N of `marked` picks out index N. */
void score_table_draw(const struct score_table *table, unsigned marked, struct canvas *canvas,
                      struct rect area);

#endif

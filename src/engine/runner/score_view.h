/* Results and their tables, as text and on the screen. */
#ifndef ENGINE_RUNNER_SCORE_VIEW_H
#define ENGINE_RUNNER_SCORE_VIEW_H

#include "canvas/canvas.h"
#include "engine/storage/score_table.h"

/* "24310", or "12.35 s". */
struct number_text score_text(double result, const char *unit);

/* Minutes and seconds, with hours if there are any. */
struct number_text score_clock(int64_t ticks);

/* The widths that the rows of one table share. Start from SCORE_LEAST_COLUMNS. */
struct score_columns {
    int rank, name;
};

#define SCORE_LEAST_COLUMNS ((struct score_columns){1, SCORE_INITIALS})

void score_columns_fit(struct score_columns *columns, const struct score *score, int rank);
int score_row_cols(struct score_columns columns);

/* On the first row of the canvas. */
void score_draw(const struct score *score, int rank, const char *unit, struct score_columns columns,
                bool is_marked, struct canvas *canvas);

/* Whether the visit's player is below the first places, and so has a row after them. */
bool score_table_adds_own(const struct score_table *table, int places);
int score_table_cols(const struct score_table *table);

/*
 * Fills the rows of `area` with that many places, empty ones too, and then that row. Bit N of
 * `marked` picks out index N.
 */
void score_table_draw(const struct score_table *table, int places, unsigned marked,
                      struct canvas *canvas, struct rect area);

#endif

/* The daily command: today's Centipede, or today's course of another game, the same for everyone.
 */
#ifndef MODES_DAILY_MODE_H
#define MODES_DAILY_MODE_H

#include "engine/mode.h"
#include "engine/storage/score_table.h"

extern const struct mode daily_mode;

/* The identity of today's table for Centipede, with no scores loaded. */
struct score_table daily_table_today(void);

#endif

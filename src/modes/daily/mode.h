/* The daily command: today's game of Centipede, or course of a level game, the same for everyone.
 */
#ifndef MODES_DAILY_MODE_H
#define MODES_DAILY_MODE_H

#include "engine/mode.h"
#include "engine/storage/score_table.h"

extern const struct mode daily_mode;

/* Centipede's table, empty. */
struct score_table daily_table_today(void);

#endif

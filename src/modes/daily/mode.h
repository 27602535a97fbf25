/* The daily command: today's game of Centipede, the same for everyone. */
#ifndef MODES_DAILY_MODE_H
#define MODES_DAILY_MODE_H

#include "engine/mode.h"
#include "engine/stored/scores.h"

extern const struct mode daily_mode;

/* Its table, empty. */
struct score_table daily_table_today(void);

#endif

/* The labyrinth as a study: its table of functions, its keys and its knobs. */
#ifndef MODES_BOARD_STUDY_H
#define MODES_BOARD_STUDY_H

#include "modes/board/setup.h"

extern const struct key_spec board_study_keys[];

/* Fills in the study and the knobs of a level. */
void board_study_init(struct board_level *level, const struct options *options);

#endif

/* The options of the tilt labyrinth. */
#ifndef MODES_BOARD_OPTIONS_H
#define MODES_BOARD_OPTIONS_H

#include "engine/options.h"

/* The choices of --planner. */
enum planner_choice { CHOICE_GRID, CHOICE_FILLET, CHOICE_SHORTEST, CHOICE_FASTEST };

/* From --planner on. The command must also have --start, --goal, --sample, --play and --bot. */
extern const struct option_spec board_options[];

#endif

/* The options of the tilt labyrinth. */
#ifndef MODES_BOARD_OPTIONS_H
#define MODES_BOARD_OPTIONS_H

#include "engine/options.h"

/* The choices of --planner. */
enum board_planner_choice {
    BOARD_CHOICE_GRID,
    BOARD_CHOICE_FILLET,
    BOARD_CHOICE_SHORTEST,
    BOARD_CHOICE_FASTEST
};

/* The choices of --backdrop. */
enum board_backdrop { BACKDROP_PLAIN, BACKDROP_INFLATED, BACKDROP_SAFE_SPEED, BACKDROP_COUNT };

/* From --planner on. The command must also have --start, --goal, --sample, --play and --bot. */
extern const struct option_spec board_options[];

#endif

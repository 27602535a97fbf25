/* A board as it was opened, and what the options make of it. */
#ifndef MODES_BOARD_SETUP_H
#define MODES_BOARD_SETUP_H

#include "engine/study.h"
#include "formats/board_file.h"
#include "sim/board/board.h"
#include "sim/board/plan.h"
#include "sim/board/space.h"

enum { BOARD_MOST_KNOBS = 8 };

/* A board as it was read: the subject of the study and of the game. */
struct board_level {
    struct board board;
    char *name;
    char *input_format;
    char hint[BOARD_HINT_SIZE]; /* what the level teaches, or empty */
    bool is_changed;            /* by options that make the game harder or easier */
    bool is_standard;           /* a built-in level, unchanged */
    struct study study;         /* its own, because the steps of the knobs suit the board's unit */
    struct study_knob knobs[BOARD_MOST_KNOBS];
};

struct board_setup {
    const struct board_level *level;
    struct board board;       /* with the options applied; it shares the level's arrays */
    struct board_space space; /* for board_space_free() */
    struct board_plan_request request;
    bool is_timed; /* otherwise the route stays on the grid */
};

bool board_setup_init(struct board_setup *setup, const struct board_level *level,
                      const struct options *options, struct error *err);

#endif

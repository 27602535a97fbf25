/* A board as it was opened, and what the options make of it. */
#ifndef MODES_BOARD_SETUP_H
#define MODES_BOARD_SETUP_H

#include "engine/study.h"
#include "formats/board_file.h"
#include "sim/board/board.h"
#include "sim/board/plan.h"
#include "sim/board/space.h"

enum { BOARD_MOST_KNOBS = 8 };

/* The subject of the study and of the game. */
struct opened_board {
    struct board board;
    char *name;
    char *input_format;
    char hint[BOARD_HINT_SIZE]; /* what the level teaches, or empty */
    bool is_changed;            /* by options that make the game harder or easier */
    bool is_standard;           /* a built-in level, unchanged */
    struct study study;         /* its own, because the steps of the knobs suit the board's unit */
    struct knob knobs[BOARD_MOST_KNOBS];
};

struct board_setup {
    const struct opened_board *opened;
    struct board board; /* shares the arrays of the one that was opened */
    struct space space; /* for space_free() */
    struct plan_request request;
    bool is_timed; /* otherwise the route stays on the grid */
};

bool board_set_up(struct board_setup *setup, const struct opened_board *opened,
                  const struct options *options, struct error *err);

#endif

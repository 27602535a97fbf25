#include "modes/board/options.h"

#include "formats/board_file.h"

#define RATE .kind = OPTION_REAL, .least = 1e-9, .most = 1e12
#define LENGTH .kind = OPTION_REAL, .least = BOARD_LEAST_LENGTH, .most = BOARD_MOST_LENGTH

const struct option_spec board_options[] = {
    {.name = "planner",
     .kind = OPTION_CHOICE,
     .choices = (const char *const[]){"grid", "fillet", "shortest", "fastest", NULL},
     .help = "grid for a maze of cells and fastest for a board, unless given; all but grid time "
             "the run of a ball"},
    {.name = "accel",
     .value_name = "A",
     RATE,
     .help = "the ball's acceleration at full tilt; half the board's width per second squared, "
             "unless given"},
    {.name = "jerk",
     .value_name = "J",
     RATE,
     .help = "how fast the acceleration, and so the tilt, may change in a planned run; at once, "
             "unless given"},
    {.name = "max-speed",
     .value_name = "V",
     RATE,
     .help = "the ball's speed limit; none, unless given"},
    {.name = "end-speed",
     .value_name = "V",
     .kind = OPTION_REAL,
     .most = 1e12,
     .fallback = "0",
     .help = "the most speed with which the ball may reach the goal"},
    {.name = "ball-radius",
     .value_name = "R",
     LENGTH,
     .help = "the board's own, or a quarter of a cell, unless given"},
    {.name = "holes",
     .kind = OPTION_CHOICE,
     .choices = (const char *const[]){"center", "clear", NULL},
     .fallback = "center",
     .help = "keep the ball's centre off the holes, or all of it"},
    {.name = "cell-size",
     .value_name = "SIZE",
     LENGTH,
     .help = "of the grid that fillet lays on a board; refined as needed, unless given"},
    {.name = "cruise",
     .value_name = "V",
     RATE,
     .help = "the speed that fillet rounds corners for; the speed limit, or else sqrt(2 A R), "
             "unless given"},
    {.name = "compare",
     .kind = OPTION_FLAG,
     .help = "overlay the runs of the three timed planners"},
    {.name = "backdrop",
     .kind = OPTION_CHOICE,
     .choices = (const char *const[]){"plain", "inflated", "safe-speed", NULL},
     .fallback = "plain",
     .help = "shade a board where the ball's centre cannot go, or by the speed it can stop from"},
    {.name = "tunnelling",
     .kind = OPTION_FLAG,
     .command_only = true,
     .help = "show how a fast ball slips through a thin wall, and how sweeping catches it"},
    {0},
};

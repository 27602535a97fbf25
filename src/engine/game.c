#include "engine/game.h"

const struct option_spec bot_options[] = {
    {.name = "bot", .kind = OPTION_FLAG, .help = "let the program play", .command_only = true},
    {.name = "ticks",
     .kind = OPTION_INTEGER,
     .value_name = "N",
     .help = "stop the bot after N ticks, of which there are 60 a second",
     .least = 0,
     .most = 1e12,
     .command_only = true},
    {0},
};

const struct option_spec record_options[] = {
    {.name = "record",
     .kind = OPTION_PATH,
     .value_name = "FILE",
     .help = "keep a recording of the game",
     .command_only = true},
    {0},
};

#include "engine/game.h"

const struct option_spec game_options[] = {
    {.name = "bot",
     .kind = OPTION_FLAG,
     .choices = (const char *const[]){"still", "novice", "expert", NULL},
     .implied = "expert",
     .help = "let the program play: touching no key, as a beginner at a keyboard, or as well as "
             "it can, which is what --bot alone means",
     .command_only = true},
    {.name = "ticks",
     .kind = OPTION_INTEGER,
     .value_name = "N",
     .help = "stop the bot after N ticks, of which there are 60 a second",
     .least = 0,
     .most = 1e12,
     .command_only = true},
    {.name = "record",
     .kind = OPTION_PATH,
     .value_name = "FILE",
     .help = "keep a recording of the game",
     .command_only = true},
    {0},
};

bool game_is_wanted(const struct options *options)
{
    return options_flag_if_known(options, "play") || options_flag_if_known(options, "bot");
}

int game_newest_revision(const struct game *game, const struct options *options)
{
    return game->revision ? game->revision(options) : 1;
}

#include "modes/centipede/mode.h"

#include "engine/program.h"
#include "engine/runner/controls.h"
#include "modes/centipede/game.h"
#include "modes/centipede/options.h"

static bool open_game(struct mode_subject *subject, const struct input *inputs, size_t count,
                      struct options *options, struct error *err)
{
    (void)inputs;
    (void)count;
    if (options_has(options, "program")) {
        const char *bot = options_typed(options, "bot");
        if (bot && *bot)
            return error_set(err, "--program plays in the bot's place; leave out --bot");
        options_set_number(options, "bot", 1, FROM_USER); /* it too is watched, and not scored */
    }
    subject->game = &centipede_game;
    return true;
}

static const struct menu_item menu_items[] = {
    {MENU_PLAY, "Centipede", "rules", "arcade",
     "the game of 1981, by the cabinet's own rules. Shoot the centipede before it winds down to "
     "you."},
    {MENU_PLAY, "Centipede swarm", "rules", "swarm",
     "faster and wilder: longer chains, a stream of shots, and a spider that hunts you."},
    {MENU_WATCH, "Centipede bot", "bot", NULL, "the program plays, with the same controls as you"},
    {0},
};

static const struct menu_setting menu_settings[] = {
    {"CENTIPEDE", NULL},          {"Lives", "lives"},     {"Extra life at", "bonus"},
    {"Difficulty", "difficulty"}, {"Players", "players"}, {0},
};

const struct mode centipede_mode = {
    .name = "centipede",
    .operands = "",
    .summary = "play Centipede",
    .options = (const struct option_spec *const[]){centipede_options, seed_options, game_options,
                                                   program_options, NULL},
    .keys = (const struct key_group[]){{"Keys of Centipede", centipede_keys},
                                       {"Keys that steer in every game", control_keys},
                                       {0}},
    .menu_items = menu_items,
    .menu_settings = menu_settings,
    .open = open_game,
};

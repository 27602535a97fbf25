#include "modes/marble/mode.h"

#include "modes/ground/ground.h"
#include "modes/marble/game.h"
#include "modes/marble/options.h"
#include "modes/marble/setup.h"
#include "modes/marble/study.h"
#include "modes/marble/train.h"

static bool open_level(struct mode_subject *subject, const struct input *inputs, size_t count,
                       struct options *options, struct error *err)
{
    if (options_has(options, "train"))
        return marble_train_open(subject, count > 0 ? inputs : NULL, options, err);
    if (options_source(options, "generations") == FROM_USER)
        return error_set(err, "--generations is for training; add --train FILE");

    struct marble_setup *setup = marble_setup_read(count > 0 ? inputs : NULL, options, err);
    if (!setup)
        return false;

    /* The built-in levels without a racing line are only there to be watched. */
    const bool is_playable = !setup->is_built_in || setup->level.via_count > 0;
    *subject = (struct mode_subject){.study = &marble_study,
                                     .game = is_playable ? &marble_game : NULL,
                                     .data = setup,
                                     .release = marble_setup_free};
    return true;
}

static const struct option_spec *const option_tables[] = {
    marble_options, ground_options, seed_options, time_options, sample_options,
    play_options,   medal_options,  game_options, NULL};

static const struct key_group key_groups[] = {
    {"Keys of the marble", marble_study_keys},
    {"Keys of the marble's game", marble_game_keys},
    {0},
};

static const struct menu_item menu_items[] = {
    MENU_PLAY_LEVELS("Marble"),
    {.section = MENU_WATCH, .label = "Marble"},
    {0},
};

const struct mode marble_mode = {
    .name = "marble",
    .operands = "[FILE or LEVEL]",
    .summary = "roll a ball, or a chain of balls, over a height map",
    .play_level = "garden",
    .operand_option = "generate",
    .most_operands = 1,
    .options = option_tables,
    .keys = key_groups,
    .menu_items = menu_items,
    .open = open_level,
};

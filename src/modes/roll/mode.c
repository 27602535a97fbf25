#include "modes/roll/mode.h"

#include "modes/roll/game.h"
#include "modes/roll/level.h"
#include "modes/roll/study.h"

static void release(void *level)
{
    roll_level_free(level);
}

static bool open_level(struct subject *subject, const struct input *inputs, size_t count,
                       struct options *options, struct error *err)
{
    struct roll_level *level = roll_level_read(count > 0 ? inputs : NULL, options, err);

    if (level)
        *subject = (struct subject){&roll_study, &roll_game, level, release};
    return level != NULL;
}

static const struct option_spec *const option_tables[] = {
    roll_options, time_options, sample_options, play_options, bot_options, NULL};

static const struct key_group key_groups[] = {
    {"Keys of the rolling body", roll_study_keys},
    {"Keys of the rolling game", roll_game_keys},
    {0},
};

const struct mode roll_mode = {
    .name = "roll",
    .operands = "[FILE or LEVEL]",
    .summary = "a ball on a terrain, seen from the side",
    .play_level = "meadow",
    .operand_option = "sine",
    .most_operands = 1,
    .options = option_tables,
    .keys = key_groups,
    .open = open_level,
};

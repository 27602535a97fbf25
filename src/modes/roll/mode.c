#include "modes/roll/mode.h"

#include "engine/level.h"
#include "modes/roll/dive_game.h"
#include "modes/roll/game.h"
#include "modes/roll/generate.h"
#include "modes/roll/setup.h"
#include "modes/roll/study.h"

static void release(void *setup)
{
    roll_setup_free(setup);
}

/* The one input that may come with --generate is the level that stands in for a missing operand. */
static bool check_generating(const struct input *inputs, size_t count,
                             const struct options *options, struct error *err)
{
    if (options_has(options, "sine") || count > 1 ||
        (count == 1 && !level_is_built_in("roll", inputs)))
        return error_set(err, "--generate makes the terrain; name no other");
    return true;
}

static bool open_level(struct mode_subject *subject, const struct input *inputs, size_t count,
                       struct options *options, struct error *err)
{
    struct input made = {0};
    if (options_has(options, "generate")) {
        if (!check_generating(inputs, count, options, err))
            return false;
        made =
            roll_generate(options_seed(options, "seed"), (int)options_integer(options, "generate"));
    } else if (options_source(options, "seed") == FROM_DEFAULT) {
        /* Nothing else is left to chance. */
        options_unset(options, "seed");
    }

    struct roll_setup *setup =
        roll_setup_read_all(made.bytes ? &made : inputs, made.bytes ? 1 : count, options, err);
    if (!setup) {
        input_free(&made);
        return false;
    }
    const bool dives = options_choice(options, "rules") == ROLL_RULES_DIVE;
    *subject = (struct mode_subject){.study = &roll_study,
                                     .game = dives ? &roll_dive_game : &roll_parking_game,
                                     .data = setup,
                                     .release = release,
                                     .level = made};
    return true;
}

static const char *level_for_options(const struct options *options)
{
    const bool parks = options_source(options, "rules") == FROM_USER
                           ? options_choice(options, "rules") == ROLL_RULES_PARK
                           : options_source(options, "force") == FROM_USER ||
                                 options_source(options, "store") == FROM_USER ||
                                 options_source(options, "goal-width") == FROM_USER;
    return parks ? "meadow" : NULL;
}

static const struct option_spec *const option_tables[] = {
    roll_options, time_options, sample_options, seed_options,
    play_options, game_options, medal_options,  NULL};

static const struct key_group key_groups[] = {
    {"Keys of the rolling body", roll_study_keys},
    {"Keys of the diving game", roll_dive_keys},
    {"Keys of the parking game", roll_parking_keys},
    {0},
};

static const struct menu_item menu_items[] = {
    MENU_PLAY_LEVELS("Roll"),
    {.section = MENU_WATCH, .label = "Roll"},
    {0},
};

const struct mode roll_mode = {
    .name = "roll",
    .operands = "[FILE or LEVEL]...",
    .summary = "roll a ball over a terrain, seen from the side",
    .play_level = "downs",
    .operand_option = "sine",
    .most_operands = ROLL_MOST_RACERS,
    .options = option_tables,
    .keys = key_groups,
    .menu_items = menu_items,
    .level_for_options = level_for_options,
    .open = open_level,
};

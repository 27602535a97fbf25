#include "modes/hoop/mode.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/program.h"
#include "modes/hoop/game.h"
#include "modes/hoop/setup.h"
#include "modes/hoop/slalom_game.h"
#include "modes/hoop/study.h"

static void release(void *data)
{
    struct hoop_setups *setups = data;
    for (size_t i = 0; i < setups->count; i++)
        hoop_setup_free(&setups->items[i]);
    free(setups);
}

/* Each scenario is tuned for its own hoop, and the tuned gains replace even the user's. */
static bool tune(struct hoop_setup *setup, struct error *err)
{
    return !options_flag(setup->options, "tune") || hoop_setup_tune(setup, setup->options, err);
}

/* The first file is read last and into `options` itself, where the viewer's keys start from it. */
static bool read_setups(struct hoop_setups *setups, const struct input *inputs,
                        struct options *options, struct error *err)
{
    for (size_t i = setups->count; i-- > 0;) {
        struct options *own = i > 0 ? options_copy(options) : options;
        const bool ok = hoop_setup_read(&setups->items[i], &inputs[i], own, err);
        if (i > 0)
            options_free(own);
        if (!ok || !tune(&setups->items[i], err))
            return false;
    }
    if (options_flag(options, "tune")) {
        const struct hoop_setup *first = &setups->items[0];
        options_unset(options, "kp");
        options_unset(options, "ki");
        options_unset(options, "kd");
        hoop_options_set_gains(options, hoop_setup_scenario(first, options).gains, FROM_FILE);
    }
    return true;
}

static bool check_program(const struct options *options, struct error *err)
{
    if (!options_has(options, "program"))
        return true;
    if (options_flag(options, "play") || options_flag(options, "bot"))
        return error_set(err, "--program balances the hoop by itself; leave out --play and --bot");
    if (options_flag(options, "tune") && options_source(options, "tune") == FROM_USER)
        return error_set(err, "--program takes the place of the gains; leave out --tune");
    if (options_choice(options, "table") != HOOP_TABLE_RUN)
        return error_set(err, "--table %s is worked out from the gains, and --program has none",
                         options_show(options, "table", 0).text);
    return true;
}

static bool open_scenarios(struct mode_subject *subject, const struct input *inputs, size_t count,
                           struct options *options, struct error *err)
{
    if (count > 1 && (options_flag(options, "play") || options_flag(options, "bot")))
        return error_set(err, "a game is played on one scenario, not %zu", count);
    if (options_flag(options, "generate") && !game_is_wanted(options))
        return error_set(err, "--generate makes a road for the game; add --play or --bot");
    if (!check_program(options, err))
        return false;

    struct hoop_setups *setups = memory_new(1, sizeof *setups);
    setups->count = count;
    if (!read_setups(setups, inputs, options, err)) {
        release(setups);
        return false;
    }
    const bool is_slalom =
        options_choice(options, "rules") == HOOP_RULES_SLALOM || options_flag(options, "generate");
    *subject = (struct mode_subject){.study = &hoop_study,
                                     .game = is_slalom ? &hoop_slalom_game : &hoop_balancing_game,
                                     .data = setups,
                                     .release = release};
    return true;
}

static const char *level_for_options(const struct options *options)
{
    static const char *const balancing[] = {"model", "kp",       "ki",          "kd",   "period",
                                            "tune",  "adaptive", "anti-windup", "lean", "lean-rate",
                                            "push",  "yaw-drag", "side-torque", "bumps"};
    if (options_flag(options, "generate"))
        return NULL;
    if (options_source(options, "rules") == FROM_USER)
        return options_choice(options, "rules") == HOOP_RULES_BALANCE ? "level-1" : NULL;
    for (size_t i = 0; i < COUNT_OF(balancing); i++)
        if (options_source(options, balancing[i]) == FROM_USER)
            return "level-1";
    return NULL;
}

static const struct option_spec *const option_tables[] = {
    hoop_options, time_options, sample_options, seed_options, program_options,
    play_options, game_options, medal_options,  NULL};

static const struct key_group key_groups[] = {
    {"Keys of the hoop", hoop_study_keys},
    {"Keys of the hoop's slalom", hoop_slalom_keys},
    {"Keys of the hoop's balancing game", hoop_balancing_keys},
    {0},
};

static const struct menu_item menu_items[] = {
    MENU_PLAY_LEVELS("Hoop"),
    {.section = MENU_WATCH, .label = "Hoop"},
    {0},
};

const struct mode hoop_mode = {
    .name = "hoop",
    .operands = "[SCENARIO...]",
    .summary = "balance a rolling hoop with a PID controller, or steer it by hand",
    .play_level = "lane",
    .most_operands = HOOP_MOST_SCENARIOS,
    .options = option_tables,
    .keys = key_groups,
    .menu_items = menu_items,
    .level_for_options = level_for_options,
    .open = open_scenarios,
};

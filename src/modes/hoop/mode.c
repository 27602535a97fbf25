#include "modes/hoop/mode.h"

#include <stdlib.h>

#include "base/memory.h"
#include "modes/hoop/game.h"
#include "modes/hoop/setup.h"
#include "modes/hoop/study.h"
#include "sim/hoop/run.h"
#include "sim/hoop/tune.h"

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
    const struct hoop_scenario scenario = hoop_setup_scenario(setup, setup->options);
    struct pid_gains gains;

    if (!options_flag(setup->options, "tune"))
        return true;
    if (!hoop_scenario_check(&scenario, err) || !hoop_tune(&scenario, &gains, err))
        return false;
    hoop_options_set_gains(setup->options, gains, FROM_USER);
    return true;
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

static bool open_scenarios(struct subject *subject, const struct input *inputs, size_t count,
                           struct options *options, struct error *err)
{
    if (count > 1 && (options_flag(options, "play") || options_flag(options, "bot")))
        return error_set(err, "a game is played on one scenario, not %zu", count);

    struct hoop_setups *setups = memory_new(1, sizeof *setups);
    setups->count = count;
    if (!read_setups(setups, inputs, options, err)) {
        release(setups);
        return false;
    }
    *subject = (struct subject){&hoop_study, &hoop_game, setups, release};
    return true;
}

static const struct option_spec *const option_tables[] = {
    hoop_options, time_options, sample_options, seed_options, play_options, bot_options, NULL};

static const struct key_group key_groups[] = {
    {"Keys of the hoop", hoop_study_keys},
    {"Keys of the hoop's game", hoop_game_keys},
    {0},
};

const struct mode hoop_mode = {
    .name = "hoop",
    .operands = "[SCENARIO...]",
    .summary = "a rolling hoop balanced by a PID controller, or by hand",
    .play_level = "level-1",
    .most_operands = HOOP_MOST_SCENARIOS,
    .options = option_tables,
    .keys = key_groups,
    .open = open_scenarios,
};

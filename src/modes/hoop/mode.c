#include "modes/hoop/mode.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/program.h"
#include "modes/hoop/game.h"
#include "modes/hoop/setup.h"
#include "modes/hoop/slalom_game.h"
#include "modes/hoop/study.h"

static const char *const models[] = {[HOOP_FULL] = "full", [HOOP_PLANAR] = "planar", NULL};
static const char *const pages[] = {"all",  "map",    "poles", "bode",  "step",
                                    "lean", "torque", "speed", "track", NULL};

static const char *const rules[] = {"balance", "slalom", NULL};
static const char *const loci[] = {"kp", "ki", "kd", "all", NULL};
static const char *const tables[] = {"run", "map", "poles", "bode", "step", NULL};

/* A command that names no scenario takes these values from `settles`. */
#define FROM_SCENARIO(value) "default " value ", as in settles; 0 in a scenario that omits it"

/* clang-format off */
const struct option_spec hoop_options[] = {
    {.name = "model", .kind = OPTION_CHOICE, .value_name = "MODEL", .fallback = "full",
     .choices = models, .help = "whether the hoop can steer, or only lean and roll straight"},
    {.name = "mass", .kind = OPTION_REAL, .value_name = "KG", .fallback = "0.5",
     .least = 1e-6, .most = 1e6, .help = "mass of the hoop"},
    {.name = "radius", .kind = OPTION_REAL, .value_name = "METRES", .fallback = "0.3",
     .least = 1e-4, .most = 1e4, .help = "radius of the hoop"},
    {.name = "gravity", .kind = OPTION_REAL, .value_name = "M/S2", .fallback = "9.8",
     .least = 1e-6, .most = 1e4, .help = "acceleration of gravity"},
    {.name = "kp", .kind = OPTION_REAL, .value_name = "GAIN", .fallback = "0",
     .fallback_help = FROM_SCENARIO("8"),
     .least = -1e15, .most = 1e15, .help = "torque in N m per radian of lean"},
    {.name = "ki", .kind = OPTION_REAL, .value_name = "GAIN", .fallback = "0",
     .fallback_help = FROM_SCENARIO("10"),
     .least = -1e15, .most = 1e15, .help = "torque per radian second of summed lean"},
    {.name = "kd", .kind = OPTION_REAL, .value_name = "GAIN", .fallback = "0",
     .fallback_help = FROM_SCENARIO("1"),
     .least = -1e15, .most = 1e15, .help = "torque per radian a second of lean rate"},
    {.name = "period", .kind = OPTION_REAL, .value_name = "SECONDS", .fallback = "0.01",
     .least = 1e-9, .most = 1e6, .help = "time between the controller's samples"},
    {.name = "target", .kind = OPTION_ANGLE, .value_name = "DEGREES", .fallback = "0",
     .least = -70, .most = 70, .help = "the lean to hold, which also steers, until a target_from line"},
    {.name = "delay", .kind = OPTION_REAL, .value_name = "SECONDS", .fallback = "0",
     .least = 0, .most = 1e6, .help = "time from a sample until its torque acts"},
    {.name = "noise", .kind = OPTION_ANGLE, .value_name = "DEGREES", .fallback = "0",
     .least = 0, .most = 45, .help = "standard deviation of the error in each measured lean"},
    {.name = "derivative-filter", .kind = OPTION_REAL, .value_name = "SECONDS", .fallback = "0",
     .least = 0, .most = 1e6, .help = "time constant of a low-pass filter on the D term"},
    {.name = "torque-limit", .kind = OPTION_REAL, .value_name = "NM",
     .fallback_help = "default mass x gravity x radius", .above_least = true,
     .least = 0, .most = 1e15, .help = "greatest torque that the controller can give"},
    {.name = "anti-windup", .kind = OPTION_FLAG,
     .help = "stop summing the lean while the torque is at its limit"},
    {.name = "adaptive", .kind = OPTION_FLAG, .help = "adjust the gains as the speed changes"},
    {.name = "tune", .kind = OPTION_FLAG,
     .help = "search for gains that settle fast without chatter, and use those"},
    {.name = "lean", .kind = OPTION_ANGLE, .value_name = "DEGREES", .fallback = "0.05rad",
     .least = -90, .most = 90, .help = "lean to the right at the start"},
    {.name = "lean-rate", .kind = OPTION_ANGLE, .value_name = "DEGREES/S", .fallback = "0",
     .least = -1e5, .most = 1e5, .help = "rate of that lean at the start"},
    {.name = "speed", .kind = OPTION_REAL, .value_name = "M/S", .fallback = "0",
     .fallback_help = FROM_SCENARIO("0.2"),
     .least = -1e6, .most = 1e6, .help = "forward speed at the start"},
    {.name = "push", .kind = OPTION_REAL, .value_name = "NEWTONS", .fallback = "0",
     .fallback_help = FROM_SCENARIO("0.245"),
     .least = -HOOP_MOST_FORCE, .most = HOOP_MOST_FORCE, .help = "forward force, until a push_from line"},
    {.name = "resistance", .kind = OPTION_REAL, .value_name = "C", .fallback = "0",
     .fallback_help = FROM_SCENARIO("0.05"),
     .least = 0, .most = 100, .help = "rolling resistance, as a fraction of the weight"},
    {.name = "yaw-drag", .kind = OPTION_REAL, .value_name = "NMS", .fallback = "0",
     .least = 0, .most = 1e9, .help = "torque against turning, per radian a second"},
    {.name = "side-torque", .kind = OPTION_REAL, .value_name = "NM", .fallback = "0",
     .least = -1e9, .most = 1e9, .help = "steady torque that tips the hoop to the right"},
    {.name = "bumps", .kind = OPTION_ANGLE, .value_name = "DEGREES", .fallback = "0", .implied = "3",
     .least = 0, .most = 45, .help = "uneven ground, which tips the hoop as a lean of up to this"},
    {.name = "friction", .kind = OPTION_REAL, .value_name = "MU", .fallback = "1",
     .least = 0, .most = 1e6, .help = "the ground's grip; the summary says if a run needs more"},
    {.name = "view", .kind = OPTION_CHOICE, .value_name = "VIEW", .fallback = "all",
     .choices = pages, .help = "what to draw"},
    {.name = "locus", .kind = OPTION_CHOICE, .value_name = "GAIN", .fallback = "kp",
     .choices = loci, .help = "the gain that moves in the view of the poles"},
    {.name = "window", .kind = OPTION_REAL, .value_name = "SECONDS",
     .least = 1e-6, .most = 1e9, .help = "how much of the run the time plots show"},
    {.name = "table", .kind = OPTION_CHOICE, .value_name = "TABLE", .fallback = "run",
     .choices = tables, .command_only = true, .help = "what CSV holds"},
    {.name = "rules", .kind = OPTION_CHOICE, .value_name = "RULES", .fallback = "balance",
     .fallback_help = "default slalom on its levels, otherwise balance",
     .choices = rules, .help = "which game is played"},
    {.name = "generate", .kind = OPTION_FLAG,
     .help = "play the slalom on a road made from the seed"},
    {0},
};
/* clang-format on */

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

static bool open_scenarios(struct subject *subject, const struct input *inputs, size_t count,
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
    *subject = (struct subject){.study = &hoop_study,
                                .game = is_slalom ? &hoop_slalom_game : &hoop_game,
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
    {"Keys of the hoop's balancing game", hoop_game_keys},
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
    .summary = "a rolling hoop, balanced by a PID controller or steered by hand",
    .play_level = "lane",
    .most_operands = HOOP_MOST_SCENARIOS,
    .options = option_tables,
    .keys = key_groups,
    .menu_items = menu_items,
    .level_for_options = level_for_options,
    .open = open_scenarios,
};

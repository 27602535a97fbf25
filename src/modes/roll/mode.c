#include "modes/roll/mode.h"

#include "engine/level.h"
#include "modes/roll/dive_game.h"
#include "modes/roll/game.h"
#include "modes/roll/generate.h"
#include "modes/roll/setup.h"
#include "modes/roll/study.h"

static const char *const rules[] = {"park", "dive", NULL};
static const char *const integrators[] = {"rk4", "euler", NULL};
static const char *const pages[] = {"all", "ground", "energy", "drift", NULL};

const struct option_spec roll_options[] = {
    {.name = "sine",
     .kind = OPTION_PAIR,
     .value_name = "A,K",
     .least = -1e4,
     .most = 1e4,
     .help = "roll on the endless terrain A sin(Kx)"},
    {.name = "smooth",
     .kind = OPTION_FLAG,
     .help = "take the points for samples of a curve, not for its corners"},
    {.name = "body",
     .kind = OPTION_CHOICE,
     .value_name = "BODY",
     .fallback = "ball",
     .choices = roll_body_names,
     .help = "what rolls"},
    {.name = "radius",
     .kind = OPTION_REAL,
     .value_name = "METRES",
     .fallback = "0.1",
     .least = 1e-4,
     .most = 1000,
     .help = "radius of the body"},
    {.name = "mass",
     .kind = OPTION_REAL,
     .value_name = "KG",
     .fallback = "0.5",
     .least = 1e-6,
     .most = 1e6,
     .help = "its mass, which scales energies but not motion"},
    {.name = "gravity",
     .kind = OPTION_REAL,
     .value_name = "M/S2",
     .fallback = "9.8",
     .least = 0.001,
     .most = 1000,
     .help = "acceleration of gravity"},
    {.name = "friction",
     .kind = OPTION_REAL,
     .value_name = "MU",
     .fallback = "0.6",
     .most = 1e9,
     .help = "coefficient of friction"},
    {.name = "resistance",
     .kind = OPTION_REAL,
     .value_name = "C",
     .fallback = "0",
     .most = 10,
     .help = "coefficient of rolling resistance"},
    {.name = "restitution",
     .kind = OPTION_REAL,
     .value_name = "E",
     .fallback = "0.7",
     .most = 1,
     .help = "share of its speed of approach that a bounce gives back"},
    {.name = "least-bounce",
     .kind = OPTION_REAL,
     .value_name = "M/S",
     .fallback = "0.05",
     .least = 1e-6,
     .most = 100,
     .help = "a slower rebound is no rebound"},
    {.name = "start",
     .kind = OPTION_REAL,
     .value_name = "X",
     .least = -TERRAIN_MAX_COORDINATE,
     .most = TERRAIN_MAX_COORDINATE,
     .help = "where it touches the ground at first; by default the left end"},
    {.name = "speed",
     .kind = OPTION_REAL,
     .value_name = "M/S",
     .fallback = "0",
     .least = -REACH_FASTEST,
     .most = REACH_FASTEST,
     .help = "it starts rolling at this speed, to the left if negative"},
    {.name = "spin",
     .kind = OPTION_REAL,
     .value_name = "M/S",
     .least = -REACH_FASTEST,
     .most = REACH_FASTEST,
     .help = "radius times clockwise angular speed at the start, if not the speed"},
    {.name = "drop",
     .kind = OPTION_REAL,
     .value_name = "METRES",
     .fallback = "0",
     .most = 1e5,
     .help = "start in the air, this far above the ground"},
    {.name = "goal",
     .kind = OPTION_REAL,
     .value_name = "X",
     .least = -TERRAIN_MAX_COORDINATE,
     .most = TERRAIN_MAX_COORDINATE,
     .help = "find the least speed that reaches here; in a game, the place to get to"},
    {.name = "integrator",
     .kind = OPTION_CHOICE,
     .value_name = "METHOD",
     .fallback = "rk4",
     .choices = integrators,
     .help = "fourth-order steps, or semi-implicit Euler to compare with them"},
    {.name = "step",
     .kind = OPTION_REAL,
     .value_name = "SECONDS",
     .fallback = "0.01",
     .least = 1e-7,
     .most = 1,
     .help = "the step of Euler's method"},
    {.name = "race", .kind = OPTION_FLAG, .help = "run all four bodies side by side"},
    {.name = "view",
     .kind = OPTION_CHOICE,
     .value_name = "VIEW",
     .fallback = "all",
     .choices = pages,
     .help = "what the picture shows"},
    {.name = "force",
     .kind = OPTION_REAL,
     .value_name = "NEWTONS",
     .fallback = "1.5",
     .above_least = true,
     .most = 1e6,
     .help = "strength of the push in the parking game"},
    {.name = "store",
     .kind = OPTION_REAL,
     .value_name = "JOULES",
     .most = 1e12,
     .help = "energy for the parking game; by default, enough and to spare"},
    {.name = "goal-width",
     .kind = OPTION_REAL,
     .value_name = "METRES",
     .fallback = "1",
     .above_least = true,
     .most = TERRAIN_MAX_COORDINATE,
     .help = "width of the goal in the parking game"},
    {.name = "rules",
     .kind = OPTION_CHOICE,
     .value_name = "RULES",
     .fallback = "park",
     .fallback_help = "default dive on its levels, otherwise park",
     .choices = rules,
     .help = "which game is played"},
    {.name = "water",
     .kind = OPTION_REAL,
     .value_name = "HEIGHT",
     .least = -TERRAIN_MAX_COORDINATE,
     .most = TERRAIN_MAX_COORDINATE,
     .help = "in the diving game, lakes fill the valleys to this height"},
    {.name = "generate",
     .kind = OPTION_INTEGER,
     .value_name = "HILLS",
     .implied = "16",
     .least = 2,
     .most = ROLL_MOST_GENERATED_HILLS,
     .command_only = true,
     .help = "make a terrain of that many hills from the seed"},
    {0},
};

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

static bool open_level(struct subject *subject, const struct input *inputs, size_t count,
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
    *subject = (struct subject){.study = &roll_study,
                                .game = dives ? &roll_dive_game : &roll_game,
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
    {"Keys of the parking game", roll_game_keys},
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
    .summary = "a ball on a terrain, seen from the side",
    .play_level = "downs",
    .operand_option = "sine",
    .most_operands = ROLL_MOST_RACERS,
    .options = option_tables,
    .keys = key_groups,
    .menu_items = menu_items,
    .level_for_options = level_for_options,
    .open = open_level,
};

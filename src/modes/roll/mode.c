#include "modes/roll/mode.h"

#include "modes/roll/game.h"
#include "modes/roll/setup.h"
#include "modes/roll/study.h"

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
     .help = "find the least speed that reaches here; in the game, stop here"},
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
     .help = "strength of the push in the game"},
    {.name = "store",
     .kind = OPTION_REAL,
     .value_name = "JOULES",
     .most = 1e12,
     .help = "energy for the game; by default, enough and to spare"},
    {.name = "goal-width",
     .kind = OPTION_REAL,
     .value_name = "METRES",
     .fallback = "1",
     .above_least = true,
     .most = TERRAIN_MAX_COORDINATE,
     .help = "width of the goal in the game"},
    {0},
};

static void release(void *setup)
{
    roll_setup_free(setup);
}

static bool open_level(struct subject *subject, const struct input *inputs, size_t count,
                       struct options *options, struct error *err)
{
    struct roll_setup *setup = roll_setup_read_all(inputs, count, options, err);

    if (setup)
        *subject = (struct subject){
            .study = &roll_study, .game = &roll_game, .data = setup, .release = release};
    return setup != NULL;
}

static const struct option_spec *const option_tables[] = {
    roll_options, time_options, sample_options, play_options, game_options, NULL};

static const struct key_group key_groups[] = {
    {"Keys of the rolling body", roll_study_keys},
    {"Keys of the rolling game", roll_game_keys},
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
    .play_level = "meadow",
    .operand_option = "sine",
    .most_operands = ROLL_MOST_RACERS,
    .options = option_tables,
    .keys = key_groups,
    .menu_items = menu_items,
    .open = open_level,
};

#include "modes/marble/mode.h"

#include "modes/ground/ground.h"
#include "modes/marble/game.h"
#include "modes/marble/setup.h"
#include "modes/marble/study.h"
#include "modes/marble/train.h"
#include "sim/marble/course.h"

const char *const marble_driver_names[] = {"none", "fastest", "learned", "straight", NULL};

static const char *const bodies[] = {"ball", "cylinder", "shell", "ring", NULL};
static const char *const pages[] = {"all", "isometric", "above", "plots", NULL};

/* clang-format off */
const struct option_spec marble_options[] = {
    {.name = "generate", .kind = OPTION_SIZE, .value_name = "WxH",
     .least = COURSE_LEAST_SIDE, .most = COURSE_MOST_SIDE,
     .help = "make a course of that many cells, with a start and a goal, from --seed"},
    {.name = "start", .kind = OPTION_PAIR, .value_name = "X,Y", .least = -1e13, .most = 1e13,
     .help = "where it touches the ground at first, in metres from the bottom left cell"},
    {.name = "goal", .kind = OPTION_PAIR, .value_name = "X,Y", .least = -1e13, .most = 1e13,
     .help = "the place to reach"},
    {.name = "velocity", .kind = OPTION_PAIR, .value_name = "VX,VY", .fallback = "0,0",
     .least = -1e4, .most = 1e4, .help = "it starts rolling at this velocity on the map, in m/s"},
    {.name = "twist", .kind = OPTION_ANGLE, .value_name = "DEG/S", .fallback = "0",
     .least = -1e7, .most = 1e7, .help = "spin about the ground's normal at the start"},
    {.name = "drop", .kind = OPTION_REAL, .value_name = "METRES", .fallback = "0", .most = 1e5,
     .help = "start in the air, this far above the ground"},
    {.name = "links", .kind = OPTION_INTEGER, .value_name = "N", .fallback = "1",
     .least = 1, .most = MARBLE_MOST_BALLS, .help = "balls in the chain"},
    {.name = "rod", .kind = OPTION_REAL, .value_name = "METRES", .above_least = true, .most = 1e6,
     .help = "distance between their centres; by default three radii"},
    {.name = "body", .kind = OPTION_CHOICE, .value_name = "BODY", .fallback = "ball",
     .choices = bodies, .help = "the ball has the inertia of this body"},
    {.name = "radius", .kind = OPTION_REAL, .value_name = "METRES", .fallback = "0.1",
     .least = 1e-4, .most = 1000, .help = "radius of a ball"},
    {.name = "mass", .kind = OPTION_REAL, .value_name = "KG", .fallback = "0.5",
     .least = 1e-6, .most = 1e6, .help = "its mass, which scales energies but not motion"},
    {.name = "gravity", .kind = OPTION_REAL, .value_name = "M/S2", .fallback = "9.8",
     .least = 0.001, .most = 1000, .help = "acceleration of gravity"},
    {.name = "friction", .kind = OPTION_REAL, .value_name = "MU", .fallback = "0.6", .most = 1e9,
     .help = "coefficient of friction"},
    {.name = "resistance", .kind = OPTION_REAL, .value_name = "C", .fallback = "0", .most = 10,
     .help = "coefficient of rolling resistance"},
    {.name = "restitution", .kind = OPTION_REAL, .value_name = "E", .fallback = "0.7", .most = 1,
     .help = "share of its speed of approach that a bounce gives back"},
    {.name = "least-bounce", .kind = OPTION_REAL, .value_name = "M/S", .fallback = "0.05",
     .least = 1e-6, .most = 100, .help = "a slower rebound is no rebound"},
    {.name = "water", .kind = OPTION_REAL, .value_name = "HEIGHT",
     .least = -HEIGHTMAP_MAX_LENGTH, .most = HEIGHTMAP_MAX_LENGTH,
     .help = "flood the map to this height; a ball that goes under is lost"},
    {.name = "drive", .kind = OPTION_CHOICE, .value_name = "DRIVER", .fallback = "none",
     .choices = marble_driver_names, .help = "what pushes the ball to the goal"},
    {.name = "accel", .kind = OPTION_REAL, .value_name = "M/S2", .fallback = "2",
     .least = 1e-6, .most = 1e4, .help = "the strongest push, per unit mass"},
    {.name = "end-speed", .kind = OPTION_REAL, .value_name = "M/S", .fallback = "0", .most = 1e9,
     .help = "a driver arrives no faster than this"},
    {.name = "network", .kind = OPTION_PATH, .value_name = "FILE",
     .help = "drive with this network instead of the built-in one"},
    {.name = "train", .kind = OPTION_PATH, .value_name = "FILE",
     .help = "evolve a network from --seed, and keep it in FILE"},
    {.name = "generations", .kind = OPTION_INTEGER, .value_name = "N", .fallback = "900",
     .least = 1, .most = 1e6, .command_only = true, .help = "how long to train"},
    {.name = "view", .kind = OPTION_CHOICE, .value_name = "VIEW", .fallback = "all",
     .choices = pages, .help = "what the picture shows"},
    {0},
};
/* clang-format on */

static bool open_level(struct subject *subject, const struct input *inputs, size_t count,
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
    const bool is_in_the_game = !setup->is_built_in || setup->level.via_count > 0;
    *subject = (struct subject){.study = &marble_study,
                                .game = is_in_the_game ? &marble_game : NULL,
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
    .summary = "a ball, or a chain of balls, rolling over a height map",
    .play_level = "garden",
    .operand_option = "generate",
    .most_operands = 1,
    .options = option_tables,
    .keys = key_groups,
    .menu_items = menu_items,
    .open = open_level,
};

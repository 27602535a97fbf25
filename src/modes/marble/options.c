#include "modes/marble/options.h"

#include "sim/marble/course.h"
#include "sim/marble/marble.h"
#include "sim/roll/body.h"

const char *const marble_driver_names[] = {"none", "fastest", "learned", "straight", NULL};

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
     .choices = roll_body_names, .help = "the ball has the inertia of this body"},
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

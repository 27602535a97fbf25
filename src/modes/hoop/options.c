#include "modes/hoop/options.h"

#include "sim/hoop/scenario.h"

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

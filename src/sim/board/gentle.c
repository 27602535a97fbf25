#include "sim/board/gentle.h"

#include "base/roots.h"

/* A change of speed that starts and ends with no acceleration. */
struct ramp {
    double tilting; /* seconds in which the acceleration rises, and in which it falls */
    double holding; /* at the limit, between those */
};

static struct ramp ramp_by(double change, const struct board_limits *limits)
{
    const double tilting = fmin(limits->accel / limits->jerk, sqrt(change / limits->jerk));
    return (struct ramp){tilting, fmax(change / limits->accel - limits->accel / limits->jerk, 0.0)};
}

/* A ramp is symmetrical, so its mean speed is that of its ends. */
static double ramp_length(double low, double high, const struct board_limits *limits)
{
    const struct ramp ramp = ramp_by(high - low, limits);
    return (low + high) / 2.0 * (2.0 * ramp.tilting + ramp.holding);
}

struct stretch {
    struct path_piece piece;
    struct board_limits limits;
    double distance, speed, gain; /* so far */
};

static double length_to_spare(const void *context, double peak)
{
    const struct stretch *stretch = context;
    const struct board_limits *limits = &stretch->limits;
    return stretch->piece.length - ramp_length(0.0, peak, limits) -
           ramp_length(fmin(limits->end_speed, peak), peak, limits);
}

static void add_phase(struct trajectory *run, struct stretch *stretch, double duration, double jerk)
{
    if (duration <= 0.0)
        return;
    const double length =
        duration * (stretch->speed + duration * (stretch->gain / 2.0 + duration * jerk / 6.0));
    struct trajectory_leg leg = {
        .kind = LEG_GUIDED,
        .duration = duration,
        .guided = {.piece = path_piece_beyond(&stretch->piece, stretch->distance),
                   .speed = stretch->speed,
                   .gain = stretch->gain,
                   .jerk = jerk}};
    leg.guided.piece.length = length;
    trajectory_add(run, leg);
    stretch->distance += length;
    stretch->speed += duration * (stretch->gain + duration * jerk / 2.0);
    stretch->gain += duration * jerk;
}

static void add_ramp(struct trajectory *run, struct stretch *stretch, double change)
{
    const struct ramp ramp = ramp_by(fabs(change), &stretch->limits);
    const double jerk = copysign(stretch->limits.jerk, change);
    add_phase(run, stretch, ramp.tilting, jerk);
    add_phase(run, stretch, ramp.holding, 0.0);
    add_phase(run, stretch, ramp.tilting, -jerk);
}

/*
 * On an arc the acceleration is (v', k v²) and the jerk (v'' - k² v³, 3 k v v'), along and across.
 * Each part is given 0.7 of its limit, which keeps the whole within it.
 */
static struct board_limits limits_on_arc(const struct board_limits *limits, double bend)
{
    const double speed = fmin(limits->max_speed, fmin(sqrt(0.7 * limits->accel / bend),
                                                      cbrt(0.1 * limits->jerk / square(bend))));
    return (struct board_limits){.accel =
                                     0.7 * fmin(limits->accel, limits->jerk / (3.0 * bend * speed)),
                                 .max_speed = speed,
                                 .jerk = 0.6 * limits->jerk};
}

static void add_piece(struct trajectory *run, struct stretch stretch)
{
    const struct board_limits *limits = &stretch.limits;
    const double length = stretch.piece.length;
    double peak = fmin(limits->max_speed, fmin(sqrt(2.0 * limits->accel * length),
                                               cbrt(2.0 * limits->jerk * square(length))));
    if (length_to_spare(&stretch, peak) < 0.0)
        peak = root_narrow(length_to_spare, &stretch, (struct bracket){0.0, peak}, 0.0).before;

    const double level = length_to_spare(&stretch, peak);
    add_ramp(run, &stretch, peak);
    if (level > 1e-12 * length)
        add_phase(run, &stretch, level / peak, 0.0);
    add_ramp(run, &stretch, fmin(limits->end_speed, peak) - peak);
}

struct trajectory gentle_run(const struct path *path, struct vec2 start,
                             const struct board_limits *limits)
{
    struct trajectory run = {.start = start};
    for (size_t i = 0; i < path->count; i++) {
        struct stretch stretch = {.piece = path->pieces[i], .limits = *limits};
        if (stretch.piece.curvature != 0.0)
            stretch.limits = limits_on_arc(limits, fabs(stretch.piece.curvature));
        else if (i + 1 < path->count)
            stretch.limits.end_speed = 0.0;
        add_piece(&run, stretch);
    }
    return run;
}

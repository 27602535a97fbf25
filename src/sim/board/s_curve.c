#include "sim/board/s_curve.h"

#include "base/roots.h"

/* A change of speed that starts and ends with no acceleration. */
struct ramp {
    double jerk_time; /* seconds in which the acceleration rises, and in which it falls */
    double hold_time; /* at the limit, between those */
};

static struct ramp ramp_by(double change, const struct board_limits *limits)
{
    const double jerk_time = fmin(limits->accel / limits->jerk, sqrt(change / limits->jerk));
    return (struct ramp){jerk_time,
                         fmax(change / limits->accel - limits->accel / limits->jerk, 0.0)};
}

/* A ramp is symmetrical, so its mean speed is that of its ends. */
static double ramp_length(double low, double high, const struct board_limits *limits)
{
    const struct ramp ramp = ramp_by(high - low, limits);
    return (low + high) / 2.0 * (2.0 * ramp.jerk_time + ramp.hold_time);
}

struct piece_run {
    struct board_path_piece piece;
    struct board_limits limits;
    double distance, speed, accel_along; /* so far */
};

static double length_to_spare(const void *context, double peak)
{
    const struct piece_run *progress = context;
    const struct board_limits *limits = &progress->limits;
    return progress->piece.length - ramp_length(0.0, peak, limits) -
           ramp_length(fmin(limits->end_speed, peak), peak, limits);
}

static void add_phase(struct trajectory *run, struct piece_run *progress, double duration,
                      double jerk)
{
    if (duration <= 0.0)
        return;
    const double length =
        duration *
        (progress->speed + duration * (progress->accel_along / 2.0 + duration * jerk / 6.0));
    struct trajectory_leg leg = {
        .kind = LEG_ON_PATH,
        .duration = duration,
        .on_path = {.piece = board_path_piece_beyond(&progress->piece, progress->distance),
                    .speed = progress->speed,
                    .accel_along = progress->accel_along,
                    .jerk = jerk}};
    leg.on_path.piece.length = length;
    trajectory_add(run, leg);
    progress->distance += length;
    progress->speed += duration * (progress->accel_along + duration * jerk / 2.0);
    progress->accel_along += duration * jerk;
}

static void add_ramp(struct trajectory *run, struct piece_run *progress, double change)
{
    const struct ramp ramp = ramp_by(fabs(change), &progress->limits);
    const double jerk = copysign(progress->limits.jerk, change);
    add_phase(run, progress, ramp.jerk_time, jerk);
    add_phase(run, progress, ramp.hold_time, 0.0);
    add_phase(run, progress, ramp.jerk_time, -jerk);
}

/*
 * On an arc the acceleration is (v', k v²) and the jerk (v'' - k² v³, 3 k v v'), along and across.
 * Each part is given 0.7 of its limit, which keeps the whole within it.
 */
static struct board_limits limits_on_arc(const struct board_limits *limits, double curvature)
{
    const double speed =
        fmin(limits->max_speed, fmin(sqrt(0.7 * limits->accel / curvature),
                                     cbrt(0.1 * limits->jerk / square(curvature))));
    return (struct board_limits){
        .accel = 0.7 * fmin(limits->accel, limits->jerk / (3.0 * curvature * speed)),
        .max_speed = speed,
        .jerk = 0.6 * limits->jerk};
}

static void add_piece(struct trajectory *run, struct piece_run progress)
{
    const struct board_limits *limits = &progress.limits;
    const double length = progress.piece.length;
    double peak = fmin(limits->max_speed, fmin(sqrt(2.0 * limits->accel * length),
                                               cbrt(2.0 * limits->jerk * square(length))));
    if (length_to_spare(&progress, peak) < 0.0)
        peak =
            root_narrow(length_to_spare, &progress, (struct root_bracket){0.0, peak}, 0.0).before;

    const double cruise_length = length_to_spare(&progress, peak);
    add_ramp(run, &progress, peak);
    if (cruise_length > 1e-12 * length)
        add_phase(run, &progress, cruise_length / peak, 0.0);
    add_ramp(run, &progress, fmin(limits->end_speed, peak) - peak);
}

struct trajectory s_curve_run(const struct board_path *path, struct vec2 start,
                              const struct board_limits *limits)
{
    struct trajectory run = {.start = start};
    for (size_t i = 0; i < path->count; i++) {
        struct piece_run progress = {.piece = path->pieces[i], .limits = *limits};
        if (progress.piece.curvature != 0.0)
            progress.limits = limits_on_arc(limits, fabs(progress.piece.curvature));
        else if (i + 1 < path->count)
            progress.limits.end_speed = 0.0;
        add_piece(&run, progress);
    }
    return run;
}

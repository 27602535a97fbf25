/*
 * Speeds are kept squared, as u. On a line or an arc alike, a speed has a run-up: the distance in
 * which a ball gets to it from rest, or brakes from it to rest.
 */
#include "sim/board/speed_profile.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/board/lemniscate.h"
#include "sim/board/s_curve.h"

static double squared_limit(const struct board_path_piece *piece, const struct board_limits *limits)
{
    const double cruise = square(limits->max_speed);
    return piece->curvature == 0.0 ? cruise : fmin(cruise, limits->accel / fabs(piece->curvature));
}

/* On an arc, (u' / 2)² + (u k)² = a² gives u = (a / k) sin(2 k s). */
static double run_up(const struct board_path_piece *piece, double u, double accel)
{
    const double curvature = fabs(piece->curvature);
    return curvature == 0.0 ? u / (2.0 * accel)
                            : asin(fmin(u * curvature / accel, 1.0)) / (2.0 * curvature);
}

static double squared_speed_after(const struct board_path_piece *piece, double distance,
                                  double accel)
{
    const double curvature = fabs(piece->curvature);
    return curvature == 0.0 ? 2.0 * accel * distance
                            : accel / curvature * sin(fmin(2.0 * curvature * distance, M_PI_2));
}

/* The most at one end of a piece, given `u` at the other. */
static double reachable(const struct board_path_piece *piece, double u, double accel)
{
    return squared_speed_after(piece, run_up(piece, u, accel) + piece->length, accel);
}

static struct trajectory_leg leg_on(const struct board_path_piece *piece, double offset,
                                    double length)
{
    struct trajectory_leg leg = {.kind = LEG_ON_PATH,
                                 .on_path.piece = board_path_piece_beyond(piece, offset)};
    leg.on_path.piece.length = length;
    return leg;
}

/* At full tilt from one run-up to another. They are negative for braking. */
static struct trajectory_leg full_tilt_leg(const struct board_path_piece *piece, double offset,
                                           double from, double to, double accel)
{
    struct trajectory_leg leg = leg_on(piece, offset, to - from);
    const double curvature = fabs(piece->curvature);
    if (curvature == 0.0) {
        leg.on_path.speed = sqrt(2.0 * accel * fabs(from));
        leg.on_path.accel_along = copysign(accel, from + to);
        leg.duration = 2.0 * (to - from) / (leg.on_path.speed + sqrt(2.0 * accel * fabs(to)));
    } else {
        leg.kind = LEG_CORNERING;
        leg.on_path.speed = sqrt(accel / curvature);
        leg.on_path.accel_along = accel;
        leg.on_path.phase = lemniscate_phase(curvature * from);
        leg.duration = fmax(lemniscate_phase(curvature * to) - leg.on_path.phase, 0.0) *
                       leg.on_path.speed / accel;
    }
    return leg;
}

/* Full acceleration, cruising if the limit is reached, then full braking. */
static void add_piece(struct trajectory *run, const struct board_path_piece *piece, double u_from,
                      double u_to, const struct board_limits *limits)
{
    const double accel = limits->accel;
    const double from = run_up(piece, u_from, accel);
    const double to = run_up(piece, u_to, accel);
    const double peak =
        fmin(run_up(piece, squared_limit(piece, limits), accel), (from + to + piece->length) / 2.0);
    const double rise = clamp(peak - from, 0.0, piece->length);
    const double fall = clamp(peak - to, 0.0, piece->length - rise);
    const double cruise_length = piece->length - rise - fall;

    /* A sliver that is left by rounding is no leg. */
    const double sliver = 1e-12 * piece->length;
    if (rise > sliver)
        trajectory_add(run, full_tilt_leg(piece, 0.0, from, from + rise, accel));
    if (cruise_length > sliver) {
        struct trajectory_leg leg = leg_on(piece, rise, cruise_length);
        leg.on_path.speed = sqrt(squared_speed_after(piece, peak, accel));
        leg.duration = cruise_length / leg.on_path.speed;
        trajectory_add(run, leg);
    }
    if (fall > sliver)
        trajectory_add(run, full_tilt_leg(piece, rise + cruise_length, -(to + fall), -to, accel));
}

struct trajectory speed_profile_run(const struct board_path *path, struct vec2 start,
                                    const struct board_limits *limits)
{
    if (limits->jerk > 0.0)
        return s_curve_run(path, start, limits);

    /* u[i] is where piece i begins. */
    double *u = memory_new(path->count + 1, sizeof *u);
    for (size_t i = 0; i < path->count; i++) {
        const struct board_path_piece *piece = &path->pieces[i];
        const double next = i + 1 == path->count ? square(limits->end_speed)
                            : board_path_pieces_kink(piece, piece + 1)
                                ? 0.0
                                : squared_limit(piece + 1, limits);
        u[i + 1] =
            fmin(fmin(squared_limit(piece, limits), next), reachable(piece, u[i], limits->accel));
    }
    for (size_t i = path->count; i-- > 0;)
        u[i] = fmin(u[i], reachable(&path->pieces[i], u[i + 1], limits->accel));

    struct trajectory run = {.start = start};
    for (size_t i = 0; i < path->count; i++)
        add_piece(&run, &path->pieces[i], u[i], u[i + 1], limits);
    free(u);
    return run;
}

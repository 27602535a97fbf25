#include "sim/board/trajectory.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/sorted.h"
#include "sim/board/lemniscate.h"

/* The integral of sqrt(x² + offset²) from 0 to x. */
static double hyperbola_area(double x, double offset)
{
    const double tail = offset > 1e-12 * fabs(x) ? square(offset) * asinh(x / offset) : 0.0;
    return (x * hypot(x, offset) + tail) / 2.0;
}

static double parabola_length(struct vec2 velocity, struct vec2 accel, double time)
{
    const double size = vec2_length(accel);
    const double middle_speed = vec2_length(vec2_along(velocity, accel, time / 2.0));
    /* The closed form cancels to nothing when the velocity hardly changes. */
    if (size * time <= 1e-4 * middle_speed)
        return middle_speed * time;
    const double along = vec2_dot(velocity, accel) / size;
    const double across = fabs(vec2_cross(velocity, accel)) / size;
    return (hyperbola_area(along + size * time, across) - hyperbola_area(along, across)) / size;
}

static struct vec2 polynomial_accel(const struct trajectory_leg *leg, double elapsed)
{
    return vec2_along(leg->polynomial.accel, leg->polynomial.jerk, elapsed);
}

static struct vec2 polynomial_velocity(const struct trajectory_leg *leg, double elapsed)
{
    return vec2_along(leg->polynomial.velocity, polynomial_accel(leg, elapsed / 2.0), elapsed);
}

static struct vec2 polynomial_position(const struct trajectory_leg *leg, double elapsed)
{
    const struct vec2 mean_velocity =
        vec2_along(leg->polynomial.velocity, polynomial_accel(leg, elapsed / 3.0), elapsed / 2.0);
    return vec2_along(leg->polynomial.position, mean_velocity, elapsed);
}

static double polynomial_top_accel(const struct trajectory_leg *leg)
{
    return fmax(vec2_length(leg->polynomial.accel),
                vec2_length(polynomial_accel(leg, leg->duration)));
}

/* The length of a cubic is found by three-point Gaussian quadrature. */
static double polynomial_length(const struct trajectory_leg *leg, double elapsed)
{
    if (leg->polynomial.jerk.x == 0.0 && leg->polynomial.jerk.y == 0.0)
        return parabola_length(leg->polynomial.velocity, leg->polynomial.accel, elapsed);
    double sum = 0.0;
    for (int i = -1; i <= 1; i++)
        sum += (i == 0 ? 8.0 : 5.0) *
               vec2_length(polynomial_velocity(leg, elapsed * (1.0 + i * sqrt(0.6)) / 2.0));
    return elapsed * sum / 18.0;
}

static struct board_motion polynomial_motion(const struct trajectory_leg *leg, double elapsed)
{
    const struct vec2 accel = polynomial_accel(leg, elapsed);
    const struct vec2 velocity = polynomial_velocity(leg, elapsed);
    const double speed = vec2_length(velocity);
    const double bend = vec2_cross(velocity, accel);
    /* Starting and stopping are straight, but rounding over a vanishing speed would not say so. */
    const bool is_straight =
        fabs(bend) <= 1e-9 * vec2_length(accel) * (speed + vec2_length(accel) * leg->duration);
    return (struct board_motion){polynomial_position(leg, elapsed),
                                 velocity,
                                 accel,
                                 leg->distance + polynomial_length(leg, elapsed),
                                 speed,
                                 is_straight ? 0.0 : bend / (speed * speed * speed)};
}

static struct board_motion motion_along(const struct trajectory_leg *leg, double distance,
                                        double speed, double accel_along)
{
    const struct board_path_piece here = board_path_piece_beyond(&leg->on_path.piece, distance);
    return (struct board_motion){here.from,
                                 vec2_scale(here.heading, speed),
                                 vec2_along(vec2_scale(here.heading, accel_along),
                                            vec2_perp(here.heading),
                                            square(speed) * here.curvature),
                                 leg->distance + distance,
                                 speed,
                                 here.curvature};
}

static struct board_motion on_path_motion(const struct trajectory_leg *leg, double elapsed)
{
    const double first = leg->on_path.speed, accel_along = leg->on_path.accel_along;
    const double rise = leg->on_path.jerk * elapsed;
    return motion_along(leg, elapsed * (first + elapsed * (accel_along / 2.0 + rise / 6.0)),
                        fmax(first + elapsed * (accel_along + rise / 2.0), 0.0),
                        accel_along + rise);
}

static struct board_motion cornering_motion(const struct trajectory_leg *leg, double elapsed)
{
    const double top = leg->on_path.speed;
    const double accel = leg->on_path.accel_along;
    const double first = leg->on_path.phase;
    const struct lemniscate now = lemniscate_at(first + elapsed * accel / top);
    const double distance = (now.turn - lemniscate_at(first).turn) * square(top) / accel;
    return motion_along(leg, distance, top * now.speed, copysign(accel * now.accel_along, first));
}

struct board_motion trajectory_leg_at(const struct trajectory_leg *leg, double elapsed)
{
    if (leg->kind == LEG_POLYNOMIAL)
        return polynomial_motion(leg, elapsed);
    return leg->kind == LEG_ON_PATH ? on_path_motion(leg, elapsed) : cornering_motion(leg, elapsed);
}

void trajectory_add(struct trajectory *run, struct trajectory_leg leg)
{
    leg.time = run->time;
    leg.distance = run->length;
    run->legs = memory_reserve(run->legs, &run->capacity, run->count + 1, sizeof leg);
    run->legs[run->count++] = leg;
    run->time += leg.duration;
    run->length = trajectory_leg_at(&leg, leg.duration).distance;
}

void trajectory_free(struct trajectory *run)
{
    free(run->legs);
    *run = (struct trajectory){0};
}

struct board_motion trajectory_at(const struct trajectory *run, double time)
{
    if (run->count == 0)
        return (struct board_motion){.position = run->start};
    const size_t index =
        sorted_last_at_most(&run->legs[0].time, sizeof *run->legs, run->count, time);
    const struct trajectory_leg *leg = &run->legs[index];
    struct board_motion motion =
        trajectory_leg_at(leg, time >= run->time ? leg->duration : fmax(time - leg->time, 0.0));
    /* A ball that has stopped should read as stopped, not as moving by a rounding error. */
    const double accel =
        fmax(vec2_length(motion.accel), vec2_length(trajectory_leg_at(leg, 0.0).accel));
    if (motion.speed < 1e-9 * accel * leg->duration) {
        motion.velocity = vec2(0.0, 0.0);
        motion.speed = 0.0;
        motion.curvature = leg->kind == LEG_POLYNOMIAL ? 0.0 : motion.curvature;
    }
    return motion;
}

int trajectory_leg_chords(const struct trajectory_leg *leg, double error)
{
    /* A chord over the time t strays by at most a t² / 8. */
    double accel = 0.0;
    if (leg->kind == LEG_POLYNOMIAL)
        accel = polynomial_top_accel(leg);
    else
        accel = fabs(leg->on_path.piece.curvature) *
                square(fmax(trajectory_leg_at(leg, 0.0).speed,
                            trajectory_leg_at(leg, leg->duration).speed));
    return 1 + floor_int(fmin(leg->duration * sqrt(accel / (8.0 * error)), 1e5));
}

double trajectory_top_speed(const struct trajectory *run)
{
    double top = 0.0;
    for (size_t i = 0; i < run->count; i++)
        top = fmax(top, trajectory_leg_at(&run->legs[i], run->legs[i].duration).speed);
    return top;
}

static bool piece_is_clear(const struct board_path_piece *piece, const struct board_space *space,
                           double tolerance)
{
    if (piece->curvature == 0.0)
        return board_space_segment_is_clear(
            space, piece->from, board_path_piece_beyond(piece, piece->length).from, tolerance);
    const struct vec2 radial = vec2_scale(vec2_perp(piece->heading), -1.0 / piece->curvature);
    const struct board_arc arc = {vec2_sub(piece->from, radial), vec2_length(radial),
                                  atan2(radial.y, radial.x), piece->length * piece->curvature};
    return board_space_arc_is_clear(space, &arc, tolerance);
}

static bool chords_clear(const struct trajectory_leg *leg, const struct obstacle *obstacle,
                         double tolerance)
{
    const double error = tolerance / 4.0;
    const int chords = trajectory_leg_chords(leg, error);
    struct vec2 from = leg->polynomial.position;
    for (int i = 1; i <= chords; i++) {
        const struct vec2 to = polynomial_position(leg, leg->duration * i / chords);
        if (obstacle_segment_gap(obstacle, from, to) < error - tolerance)
            return false;
        from = to;
    }
    return true;
}

/* One chord settles it for all but the nearest obstacles. */
static bool polynomial_leg_is_clear(const struct trajectory_leg *leg,
                                    const struct board_space *space, double tolerance)
{
    const struct vec2 from = leg->polynomial.position;
    const struct vec2 to = polynomial_position(leg, leg->duration);
    const double bulge = polynomial_top_accel(leg) * square(leg->duration) / 8.0;
    struct board_space_query query =
        board_space_query(space, box_grown(box_between(from, to), bulge));
    for (const struct obstacle *near; (near = board_space_next(&query)) != NULL;)
        if (obstacle_segment_gap(near, from, to) < bulge && !chords_clear(leg, near, tolerance))
            return false;
    return true;
}

bool trajectory_is_clear(const struct trajectory *run, const struct board_space *space)
{
    const double tolerance = TRAJECTORY_MOST_OVERLAP * space->ball_radius;
    for (size_t i = 0; i < run->count; i++) {
        const struct trajectory_leg *leg = &run->legs[i];
        if (leg->kind == LEG_POLYNOMIAL ? !polynomial_leg_is_clear(leg, space, tolerance)
                                        : !piece_is_clear(&leg->on_path.piece, space, tolerance))
            return false;
    }
    return true;
}

bool trajectory_keep_quicker(struct trajectory *best, struct trajectory *candidate,
                             const struct board_space *space)
{
    /* The same path, timed twice, can differ by rounding. */
    const bool wins =
        candidate->time < best->time * (1.0 - 1e-6) && trajectory_is_clear(candidate, space);
    if (wins) {
        const struct trajectory loser = *best;
        *best = *candidate;
        *candidate = loser;
    }
    trajectory_free(candidate);
    return wins;
}

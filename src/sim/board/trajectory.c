#include "sim/board/trajectory.h"

#include <stdlib.h>

#include "base/memory.h"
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

static struct vec2 free_accel(const struct trajectory_leg *leg, double elapsed)
{
    return vec2_along(leg->free.accel, leg->free.jerk, elapsed);
}

static struct vec2 free_velocity(const struct trajectory_leg *leg, double elapsed)
{
    return vec2_along(leg->free.velocity, free_accel(leg, elapsed / 2.0), elapsed);
}

static struct vec2 free_position(const struct trajectory_leg *leg, double elapsed)
{
    const struct vec2 mean_velocity =
        vec2_along(leg->free.velocity, free_accel(leg, elapsed / 3.0), elapsed / 2.0);
    return vec2_along(leg->free.position, mean_velocity, elapsed);
}

static double free_top_accel(const struct trajectory_leg *leg)
{
    return fmax(vec2_length(leg->free.accel), vec2_length(free_accel(leg, leg->duration)));
}

/* That of a cubic is by Gauss's rule of three points. */
static double free_length(const struct trajectory_leg *leg, double elapsed)
{
    if (leg->free.jerk.x == 0.0 && leg->free.jerk.y == 0.0)
        return parabola_length(leg->free.velocity, leg->free.accel, elapsed);
    double sum = 0.0;
    for (int i = -1; i <= 1; i++)
        sum += (i == 0 ? 8.0 : 5.0) *
               vec2_length(free_velocity(leg, elapsed * (1.0 + i * sqrt(0.6)) / 2.0));
    return elapsed * sum / 18.0;
}

static struct board_motion free_motion(const struct trajectory_leg *leg, double elapsed)
{
    const struct vec2 accel = free_accel(leg, elapsed);
    const struct vec2 velocity = free_velocity(leg, elapsed);
    const double speed = vec2_length(velocity);
    const double bend = vec2_cross(velocity, accel);
    /* Starting and stopping are straight, but rounding over a vanishing speed would not say so. */
    const bool is_straight =
        fabs(bend) <= 1e-9 * vec2_length(accel) * (speed + vec2_length(accel) * leg->duration);
    return (struct board_motion){free_position(leg, elapsed),
                                 velocity,
                                 accel,
                                 leg->distance + free_length(leg, elapsed),
                                 speed,
                                 is_straight ? 0.0 : bend / (speed * speed * speed)};
}

static struct board_motion motion_along(const struct trajectory_leg *leg, double distance,
                                        double speed, double gain)
{
    const struct path_piece here = path_piece_beyond(&leg->guided.piece, distance);
    return (struct board_motion){here.from,
                                 vec2_scale(here.heading, speed),
                                 vec2_along(vec2_scale(here.heading, gain), vec2_perp(here.heading),
                                            square(speed) * here.curvature),
                                 leg->distance + distance,
                                 speed,
                                 here.curvature};
}

static struct board_motion guided_motion(const struct trajectory_leg *leg, double elapsed)
{
    const double first = leg->guided.speed, gain = leg->guided.gain;
    const double rise = leg->guided.jerk * elapsed;
    return motion_along(leg, elapsed * (first + elapsed * (gain / 2.0 + rise / 6.0)),
                        fmax(first + elapsed * (gain + rise / 2.0), 0.0), gain + rise);
}

static struct board_motion cornering_motion(const struct trajectory_leg *leg, double elapsed)
{
    const double top = leg->guided.speed;
    const double accel = leg->guided.gain;
    const double first = leg->guided.phase;
    const struct lemniscate now = lemniscate_at(first + elapsed * accel / top);
    const double distance = (now.turn - lemniscate_at(first).turn) * square(top) / accel;
    return motion_along(leg, distance, top * now.speed, copysign(accel * now.gain, first));
}

struct board_motion leg_at(const struct trajectory_leg *leg, double elapsed)
{
    if (leg->kind == LEG_FREE)
        return free_motion(leg, elapsed);
    return leg->kind == LEG_GUIDED ? guided_motion(leg, elapsed) : cornering_motion(leg, elapsed);
}

void trajectory_add(struct trajectory *run, struct trajectory_leg leg)
{
    leg.time = run->time;
    leg.distance = run->length;
    run->legs = memory_reserve(run->legs, &run->capacity, run->count + 1, sizeof leg);
    run->legs[run->count++] = leg;
    run->time += leg.duration;
    run->length = leg_at(&leg, leg.duration).distance;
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
    size_t low = 0;
    for (size_t high = run->count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        if (run->legs[middle].time <= time)
            low = middle;
        else
            high = middle;
    }
    const struct trajectory_leg *leg = &run->legs[low];
    struct board_motion motion =
        leg_at(leg, time >= run->time ? leg->duration : fmax(time - leg->time, 0.0));
    /* A ball that has stopped should read as stopped, not as moving by a rounding error. */
    const double accel = fmax(vec2_length(motion.accel), vec2_length(leg_at(leg, 0.0).accel));
    if (motion.speed < 1e-9 * accel * leg->duration) {
        motion.velocity = vec2(0.0, 0.0);
        motion.speed = 0.0;
        motion.curvature = leg->kind == LEG_FREE ? 0.0 : motion.curvature;
    }
    return motion;
}

int leg_chords(const struct trajectory_leg *leg, double error)
{
    /* A chord over the time t strays by at most a t² / 8. */
    double accel = 0.0;
    if (leg->kind == LEG_FREE)
        accel = free_top_accel(leg);
    else
        accel = fabs(leg->guided.piece.curvature) *
                square(fmax(leg_at(leg, 0.0).speed, leg_at(leg, leg->duration).speed));
    return 1 + floor_int(fmin(leg->duration * sqrt(accel / (8.0 * error)), 1e5));
}

double trajectory_top_speed(const struct trajectory *run)
{
    double top = 0.0;
    for (size_t i = 0; i < run->count; i++)
        top = fmax(top, leg_at(&run->legs[i], run->legs[i].duration).speed);
    return top;
}

static bool piece_is_clear(const struct path_piece *piece, const struct space *space, double slack)
{
    if (piece->curvature == 0.0)
        return space_segment_is_clear(space, piece->from,
                                      path_piece_beyond(piece, piece->length).from, slack);
    const struct vec2 spoke = vec2_scale(vec2_perp(piece->heading), -1.0 / piece->curvature);
    const struct board_arc arc = {vec2_sub(piece->from, spoke), vec2_length(spoke),
                                  atan2(spoke.y, spoke.x), piece->length * piece->curvature};
    return space_arc_is_clear(space, &arc, slack);
}

static bool chords_clear(const struct trajectory_leg *leg, const struct obstacle *obstacle,
                         double slack)
{
    const double error = slack / 4.0;
    const int chords = leg_chords(leg, error);
    struct vec2 from = leg->free.position;
    for (int i = 1; i <= chords; i++) {
        const struct vec2 to = free_position(leg, leg->duration * i / chords);
        if (obstacle_segment_gap(obstacle, from, to) < error - slack)
            return false;
        from = to;
    }
    return true;
}

/* One chord settles it for all but the nearest obstacles. */
static bool free_leg_is_clear(const struct trajectory_leg *leg, const struct space *space,
                              double slack)
{
    const struct vec2 from = leg->free.position;
    const struct vec2 to = free_position(leg, leg->duration);
    const double bulge = free_top_accel(leg) * square(leg->duration) / 8.0;
    struct space_walk walk = space_walk(space, box_grown(box_between(from, to), bulge));
    for (const struct obstacle *near; (near = space_next(&walk)) != NULL;)
        if (obstacle_segment_gap(near, from, to) < bulge && !chords_clear(leg, near, slack))
            return false;
    return true;
}

bool trajectory_is_clear(const struct trajectory *run, const struct space *space)
{
    const double slack = RUN_TOLERANCE * space->ball_radius;
    for (size_t i = 0; i < run->count; i++) {
        const struct trajectory_leg *leg = &run->legs[i];
        if (leg->kind == LEG_FREE ? !free_leg_is_clear(leg, space, slack)
                                  : !piece_is_clear(&leg->guided.piece, space, slack))
            return false;
    }
    return true;
}

bool trajectory_keep_quicker(struct trajectory *best, struct trajectory *rival,
                             const struct space *space)
{
    /* The same path, timed twice, can differ by rounding. */
    const bool wins = rival->time < best->time * (1.0 - 1e-6) && trajectory_is_clear(rival, space);
    if (wins) {
        const struct trajectory loser = *best;
        *best = *rival;
        *rival = loser;
    }
    trajectory_free(rival);
    return wins;
}

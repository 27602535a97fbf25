#include "sim/board/spline.h"

#include <stdlib.h>

#include "base/memory.h"

/* A cubic that does not end at rest levels the board within half a step, to end on the goal. */
static bool ends_moving_with_jerk_limit(const struct board_limits *limits)
{
    return limits->jerk > 0.0 && limits->end_speed > 0.0;
}

size_t spline_terms(const struct spline *spline, size_t index, const struct board_limits *limits,
                    struct spline_term terms[SPLINE_MOST_TERMS])
{
    static const double first[] = {0.0, -1.0, 1.0}, second[] = {1.0, -2.0, 1.0};
    static const double third[] = {-1.0, 3.0, -3.0, 1.0}, levelled[] = {-0.25, -0.5, 0.75};
    const struct spline_span span = spline_span(spline, index);
    const bool is_last = index + 1 == spline->spans;
    const bool levels = is_last && ends_moving_with_jerk_limit(limits);
    const double speed = is_last ? fmin(limits->end_speed, limits->max_speed) : limits->max_speed;
    size_t count = 0;

    terms[count++] = (struct spline_term){SPLINE_ACCEL, second, 3, span.accel, limits->accel};
    if (speed > 0.0 && speed < INFINITY)
        terms[count++] =
            (struct spline_term){SPLINE_SPEED, levels ? levelled : first, 3,
                                 spline_span_velocity(&span, levels ? 0.75 : 1.0), speed};
    if (limits->jerk > 0.0 && !is_last)
        terms[count++] = (struct spline_term){
            SPLINE_JERK, third, 4, vec2_sub(spline_span(spline, index + 1).accel, span.accel),
            limits->jerk};
    /* The board is level before the run and after it. */
    if (limits->jerk > 0.0 && (index == 0 || is_last))
        terms[count++] = (struct spline_term){SPLINE_JERK, second, 3, span.accel,
                                              levels ? limits->jerk / 2.0 : limits->jerk};
    return count;
}

static double least_step(const struct spline *spline, const struct board_limits *limits)
{
    double most[] = {[SPLINE_SPEED] = 0.0, [SPLINE_ACCEL] = 0.0, [SPLINE_JERK] = 0.0};
    for (size_t i = 0; i < spline->spans; i++) {
        struct spline_term terms[SPLINE_MOST_TERMS];
        for (size_t j = spline_terms(spline, i, limits, terms); j-- > 0;)
            most[terms[j].quantity] =
                fmax(most[terms[j].quantity], vec2_length(terms[j].sum) / terms[j].limit);
    }
    return fmax(most[SPLINE_SPEED], fmax(sqrt(most[SPLINE_ACCEL]), cbrt(most[SPLINE_JERK])));
}

struct spline spline_from_run(const struct trajectory *run, size_t spans,
                              const struct board_limits *limits)
{
    struct spline spline = {memory_new(spans + 2, sizeof *spline.points), spans, 0.0};
    struct vec2 *points = spline.points;
    points[0] = points[1] = run->start;
    for (size_t i = 2; i < spans; i++)
        points[i] = trajectory_at(run, run->time * (double)(i - 1) / (double)(spans - 1)).position;
    points[spans] = points[spans + 1] = trajectory_at(run, run->time).position;
    spline.accel_bound = limits->accel * square(least_step(&spline, limits));
    return spline;
}

void spline_free(struct spline *spline)
{
    free(spline->points);
    *spline = (struct spline){0};
}

/* `shape` and `jerk` count time in steps. */
static void add_leg(struct trajectory *run, struct spline_span shape, struct vec2 jerk,
                    double steps, double step)
{
    trajectory_add(run, (struct trajectory_leg){
                            .kind = LEG_POLYNOMIAL,
                            .duration = steps * step,
                            .polynomial = {shape.from, vec2_scale(shape.velocity, 1.0 / step),
                                           vec2_scale(shape.accel, 1.0 / square(step)),
                                           vec2_scale(jerk, 1.0 / (square(step) * step))}});
}

/* Each leg runs from the middle of one span to the middle of the next. */
static void add_cubic_legs(struct trajectory *run, const struct spline *spline,
                           const struct board_limits *limits, double step)
{
    struct spline_span knot = {.from = spline->points[0]};
    for (size_t i = 0; i < spline->spans; i++) {
        const struct spline_span span = spline_span(spline, i);
        add_leg(run, knot, vec2_sub(span.accel, knot.accel), 1.0, step);
        knot =
            (struct spline_span){vec2_along(spline_span_point(&span, 0.5), span.accel, 1.0 / 24.0),
                                 spline_span_velocity(&span, 0.5), span.accel};
    }
    const double steps = ends_moving_with_jerk_limit(limits) ? 0.5 : 1.0;
    add_leg(run, knot, vec2_scale(knot.accel, -1.0 / steps), steps, step);
}

struct trajectory spline_run(const struct spline *spline, const struct board_limits *limits)
{
    const double step = least_step(spline, limits);
    struct trajectory run = {.start = spline->points[0]};
    if (limits->jerk > 0.0)
        add_cubic_legs(&run, spline, limits, step);
    else
        for (size_t i = 0; i < spline->spans; i++)
            add_leg(&run, spline_span(spline, i), vec2(0.0, 0.0), 1.0, step);
    return run;
}

struct box spline_span_bounds(const struct spline_span *span)
{
    const double bulge = (fabs(span->accel.x) + fabs(span->accel.y)) / 8.0;
    return box_grown(box_between(span->from, spline_span_point(span, 1.0)), bulge);
}

/* c[0] + c[1] t + c[2] t² + c[3] t³ */
static double cubic(const double c[4], double t)
{
    return c[0] + t * (c[1] + t * (c[2] + t * c[3]));
}

/* Newton's method, kept within a bracket over which the cubic rises through 0. */
static double rising_root(const double c[4], double low, double high)
{
    double t = (low + high) / 2.0;
    for (int i = 0; i < 24; i++) {
        const double value = cubic(c, t);
        *(value < 0.0 ? &low : &high) = t;
        const double guess = t - value / (c[1] + t * (2.0 * c[2] + t * 3.0 * c[3]));
        const double before = t;
        t = guess >= low && guess <= high ? guess : (low + high) / 2.0;
        if (fabs(t - before) < 1e-5)
            break;
    }
    return t;
}

/* The least squared distance from a span to a box so far, and when it is. */
struct nearest {
    const struct spline_span *span;
    struct box box;
    double t, distance2;
};

static void try_time(struct nearest *nearest, double t)
{
    if (!(t >= 0.0 && t <= 1.0))
        return;
    const struct vec2 point = spline_span_point(nearest->span, t);
    const struct vec2 away = vec2_sub(point, box_nearest(nearest->box, point));
    if (vec2_dot(away, away) < nearest->distance2) {
        nearest->distance2 = vec2_dot(away, away);
        nearest->t = t;
    }
}

/* The squared distance from a corner is a quartic. A span that curls round it has two minima. */
static void try_corner(struct nearest *nearest, struct vec2 corner)
{
    const struct spline_span *span = nearest->span;
    const struct vec2 offset = vec2_sub(span->from, corner);
    const double slope[] = {
        vec2_dot(offset, span->velocity),
        vec2_dot(offset, span->accel) + vec2_dot(span->velocity, span->velocity),
        1.5 * vec2_dot(span->velocity, span->accel), 0.5 * vec2_dot(span->accel, span->accel)};
    double ends[] = {0.0, 1.0, 1.0, 1.0};
    const double discriminant = square(slope[2]) - 3.0 * slope[1] * slope[3];
    if (discriminant > 0.0) {
        ends[1] = clamp((-slope[2] - sqrt(discriminant)) / (3.0 * slope[3]), 0.0, 1.0);
        ends[2] = clamp((-slope[2] + sqrt(discriminant)) / (3.0 * slope[3]), 0.0, 1.0);
    }
    for (int part = 0; part < 4; part += 2)
        if (cubic(slope, ends[part]) < 0.0 && cubic(slope, ends[part + 1]) > 0.0)
            try_time(nearest, rising_root(slope, ends[part], ends[part + 1]));
}

struct spline_approach spline_span_approach(const struct spline_span *span,
                                            const struct obstacle *obstacle)
{
    /* It is nearest at one of its ends, where it runs along a side, or abreast of a corner. */
    const struct box core = obstacle->core;
    struct nearest nearest = {span, core, 0.0, INFINITY};
    try_time(&nearest, 0.0);
    try_time(&nearest, 1.0);
    if (obstacle->kind == OBSTACLE_HOLE) {
        try_corner(&nearest, core.low);
    } else {
        try_time(&nearest, -span->velocity.x / span->accel.x);
        try_time(&nearest, -span->velocity.y / span->accel.y);
        const struct box bounds = spline_span_bounds(span);
        const bool beyond_x[] = {bounds.high.x > core.high.x, bounds.low.x < core.low.x};
        const bool beyond_y[] = {bounds.high.y > core.high.y, bounds.low.y < core.low.y};
        for (int corner = 0; corner < 4; corner++)
            if (beyond_x[corner == 1 || corner == 2] && beyond_y[corner >= 2])
                try_corner(&nearest, box_corner(core, corner));
    }

    struct spline_approach approach = {.t = nearest.t, .point = spline_span_point(span, nearest.t)};
    approach.gap = obstacle_gap(obstacle, approach.point, &approach.normal);
    if (obstacle->kind != OBSTACLE_HOLE &&
        box_is_crossed(core, span->from, spline_span_point(span, 1.0)))
        approach.gap = -INFINITY;
    return approach;
}

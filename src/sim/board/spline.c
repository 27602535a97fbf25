#include "sim/board/spline.h"

#include <stdlib.h>

#include "base/memory.h"

/* The least budget with which the points keep to the limits. */
static double least_budget(const struct spline *spline, const struct limits *limits)
{
    double budget = 0.0;
    for (size_t i = 0; i < spline->spans; i++) {
        const struct spline_span span = spline_span(spline, i);
        const double speed = vec2_length(vec2_sub(spline->points[i + 2], spline->points[i + 1]));
        const bool is_last = i + 1 == spline->spans && limits->end_speed > 0.0;
        const double limit =
            is_last ? fmin(limits->end_speed, limits->max_speed) : limits->max_speed;
        budget = fmax(budget, fmax(vec2_length(span.bend), limits->accel * square(speed / limit)));
    }
    return budget;
}

struct spline spline_from_run(const struct trajectory *run, size_t spans,
                              const struct limits *limits)
{
    struct spline spline = {memory_new(spans + 2, sizeof *spline.points), spans, 0.0};
    struct vec2 *points = spline.points;
    points[0] = points[1] = run->start;
    for (size_t i = 2; i < spans; i++)
        points[i] = trajectory_at(run, run->time * (double)(i - 1) / (double)(spans - 1)).position;
    points[spans] = points[spans + 1] = trajectory_at(run, run->time).position;
    spline.budget = least_budget(&spline, limits);
    return spline;
}

void spline_free(struct spline *spline)
{
    free(spline->points);
    *spline = (struct spline){0};
}

struct trajectory spline_run(const struct spline *spline, const struct limits *limits)
{
    const double step = sqrt(least_budget(spline, limits) / limits->accel);
    struct trajectory run = {.start = spline->points[0]};
    for (size_t i = 0; i < spline->spans; i++) {
        const struct spline_span span = spline_span(spline, i);
        trajectory_add(
            &run, (struct trajectory_leg){.kind = LEG_FREE,
                                          .duration = step,
                                          .free = {span.from, vec2_scale(span.velocity, 1.0 / step),
                                                   vec2_scale(span.bend, 1.0 / square(step))}});
    }
    return run;
}

struct box span_bounds(const struct spline_span *span)
{
    const double bulge = (fabs(span->bend.x) + fabs(span->bend.y)) / 8.0;
    return box_grown(box_between(span->from, span_point(span, 1.0)), bulge);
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
    const struct vec2 point = span_point(nearest->span, t);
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
    const double slope[] = {vec2_dot(offset, span->velocity),
                            vec2_dot(offset, span->bend) + vec2_dot(span->velocity, span->velocity),
                            1.5 * vec2_dot(span->velocity, span->bend),
                            0.5 * vec2_dot(span->bend, span->bend)};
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

struct spline_approach span_approach(const struct spline_span *span,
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
        try_time(&nearest, -span->velocity.x / span->bend.x);
        try_time(&nearest, -span->velocity.y / span->bend.y);
        const struct box bounds = span_bounds(span);
        const bool beyond_x[] = {bounds.high.x > core.high.x, bounds.low.x < core.low.x};
        const bool beyond_y[] = {bounds.high.y > core.high.y, bounds.low.y < core.low.y};
        for (int corner = 0; corner < 4; corner++)
            if (beyond_x[corner == 1 || corner == 2] && beyond_y[corner >= 2])
                try_corner(&nearest, box_corner(core, corner));
    }

    struct spline_approach approach = {.t = nearest.t, .point = span_point(span, nearest.t)};
    approach.gap = obstacle_gap(obstacle, approach.point, &approach.normal);
    if (obstacle->kind != OBSTACLE_HOLE && box_is_crossed(core, span->from, span_point(span, 1.0)))
        approach.gap = -INFINITY;
    return approach;
}

#include "sim/board/barrier.h"

#include <string.h>

/* The derivatives of a function of the acceleration bound and of one weighted sum of the points
 * from a span's first on. */
struct term {
    double weights[4];
    size_t count;
    struct vec2 gradient;
    double xx, xy, yy;
    struct vec2 border;
};

struct assembly {
    const struct barrier *barrier;
    const struct spline *spline;
    struct barrier_derivatives *out;
    size_t span;
};

/* How many obstacles lie within a range of a span, on average over a sample of them. */
static double mean_obstacles_within(const struct spline *spline, const struct board_space *space,
                                    double range)
{
    enum { SAMPLES = 61 };
    double count = 0.0;
    for (size_t i = 0; i < SAMPLES; i++) {
        const struct spline_span span = spline_span(spline, i * spline->spans / SAMPLES);
        struct board_space_query query =
            board_space_query(space, box_grown(spline_span_bounds(&span), range));
        while (board_space_next(&query) != NULL)
            count++;
    }
    return count / SAMPLES;
}

/* The range must cover a Newton step, however small the ball, or the step could run into an
 * obstacle unnoticed. It shrinks where it would take in rows of obstacles, one behind another. */
static double range_for(const struct spline *spline, const struct board_space *space)
{
    const double least = space->ball_radius / 2.0;
    double range = 0.0;
    for (size_t i = 0; i <= spline->spans; i++)
        range += vec2_distance(spline->points[i], spline->points[i + 1]) / (double)spline->spans;
    const double enough = 2.0 + 2.0 * mean_obstacles_within(spline, space, least);
    while (range > least && mean_obstacles_within(spline, space, range) > enough)
        range /= 2.0;
    return fmax(range, least);
}

static double greatest_accel(const struct spline *spline)
{
    double most = 0.0;
    for (size_t i = 0; i < spline->spans; i++)
        most = fmax(most, vec2_length(spline_span(spline, i).accel));
    return most;
}

struct barrier barrier_for(const struct spline *spline, const struct board_space *space,
                           const struct board_limits *limits, double spare)
{
    const double step = sqrt(spline->accel_bound / limits->accel);
    const double corner_speed = fmin(sqrt(limits->accel * space->ball_radius), limits->max_speed);
    /* The soft gap is small enough that a spline usually stays on the logarithmic part. */
    return (struct barrier){space,
                            *limits,
                            (double)spline->spans / (spare * spline->accel_bound),
                            range_for(spline, space),
                            spare * step * corner_speed / 50.0,
                            limits->jerk > 0.0 ? greatest_accel(spline) / 24.0 : 0.0};
}

/* The first two points are fixed. The last mirrors the one before it, which is fixed too if the
 * run must end at rest. */
static void apply_end_conditions(const struct assembly *assembly, double *weights, size_t count)
{
    const size_t span = assembly->span;
    const size_t spans = assembly->spline->spans;
    if (span >= 2 && span + count <= spans)
        return;
    if (span + count == spans + 2) {
        weights[count - 2] -= weights[count - 1];
        weights[count - 1] = 0.0;
    }
    for (size_t i = 0; i < count; i++)
        if (span + i < 2 || (span + i == spans && assembly->barrier->limits.end_speed == 0.0))
            weights[i] = 0.0;
}

static void add_term(const struct assembly *assembly, struct term term)
{
    apply_end_conditions(assembly, term.weights, term.count);
    const struct barrier_derivatives *out = assembly->out;
    for (size_t i = 0; i < term.count; i++) {
        const size_t x = 2 * (assembly->span + i);
        const double weight = term.weights[i];
        out->gradient[x] += weight * term.gradient.x;
        out->gradient[x + 1] += weight * term.gradient.y;
        out->border[x] += weight * term.border.x;
        out->border[x + 1] += weight * term.border.y;
        for (size_t j = 0; j <= i; j++) {
            const double product = weight * term.weights[j];
            const size_t apart = 2 * (i - j);
            out->hessian[x].left[apart] += product * term.xx;
            out->hessian[x + 1].left[apart] += product * term.yy;
            out->hessian[x + 1].left[apart + 1] += product * term.xy;
            if (apart > 0)
                out->hessian[x].left[apart - 1] += product * term.xy;
        }
    }
}

/* A bound on the squared length of a difference of points, and its derivatives by accel_bound. */
struct bound {
    double value, slope, second_derivative;
};

/* The square of the time step is accel_bound over the acceleration limit. The bound on a jerk is
 * not convex, so the part of its second derivative that breaks convexity is left out. */
static struct bound bound_on(const struct assembly *assembly, const struct spline_term *term)
{
    const double accel_bound = assembly->spline->accel_bound,
                 accel = assembly->barrier->limits.accel;
    if (term->quantity == SPLINE_ACCEL)
        return (struct bound){square(accel_bound), 2.0 * accel_bound, 2.0};
    const double scale = square(term->limit) / accel;
    if (term->quantity == SPLINE_SPEED)
        return (struct bound){scale * accel_bound, scale, 0.0};
    const double value = scale * accel_bound * square(accel_bound / accel);
    return (struct bound){value, 3.0 * value / accel_bound, 4.5 * value / square(accel_bound)};
}

/* Adds the derivatives of -log(bound - |sum|²). Returns what is left of the bound. */
static double add_limit_term(const struct assembly *assembly, const struct spline_term *term)
{
    const struct bound bound = bound_on(assembly, term);
    const double room = bound.value - vec2_dot(term->sum, term->sum);
    if (assembly->out != NULL) {
        const double *weights = term->weights;
        const struct vec2 push = vec2_scale(term->sum, 2.0 / room);
        const double pull = bound.slope / room;
        add_term(assembly,
                 (struct term){{weights[0], weights[1], weights[2], weights[term->count - 1]},
                               term->count,
                               push,
                               square(push.x) + 2.0 / room,
                               push.x * push.y,
                               square(push.y) + 2.0 / room,
                               vec2_scale(push, -pull)});
        assembly->out->bound_gradient -= pull;
        assembly->out->bound_hessian += square(pull) - bound.second_derivative / room;
    }
    return room;
}

/* The product of what is left of each limit in a span, or 0 if one is broken. */
static double limits_room(const struct assembly *assembly)
{
    struct spline_term terms[SPLINE_MOST_TERMS];
    const size_t count =
        spline_terms(assembly->spline, assembly->span, &assembly->barrier->limits, terms);
    double product = 1.0;
    for (size_t i = 0; i < count && product > 0.0; i++)
        product *= add_limit_term(assembly, &terms[i]);
    return product > 0.0 ? product : 0.0;
}

/* For a function of the gap alone. How the gap itself curves is left out, as in Gauss-Newton. */
static struct term gap_term(const struct spline_approach *near, double slope,
                            double second_derivative)
{
    const double t = near->t;
    const struct vec2 axis = near->normal;
    return (struct term){.weights = {square(1.0 - t) / 2.0, 0.5 + t - t * t, t * t / 2.0},
                         .count = 3,
                         .gradient = vec2_scale(axis, slope),
                         .xx = second_derivative * axis.x * axis.x,
                         .xy = second_derivative * axis.x * axis.y,
                         .yy = second_derivative * axis.y * axis.y};
}

/* A logarithm that fades out smoothly at the range, and is a parabola below the soft gap. */
static double obstacle_value(const struct assembly *assembly, const struct spline_span *span,
                             const struct obstacle *obstacle)
{
    const struct barrier *barrier = assembly->barrier;
    struct spline_approach near = spline_span_approach(span, obstacle);
    if (near.gap <= -obstacle->radius && obstacle->kind != OBSTACLE_HOLE)
        return INFINITY;
    near.gap -= barrier->margin;
    if (near.gap >= barrier->range)
        return 0.0;

    const double gap = fmax(near.gap, barrier->soft_gap);
    const double below = near.gap - gap;
    const double slope = 1.0 / barrier->range - 1.0 / gap;
    const double second_derivative = 1.0 / square(gap);
    add_term(assembly, gap_term(&near, slope + second_derivative * below, second_derivative));
    return gap / barrier->range - 1.0 - log(gap / barrier->range) +
           below * (slope + second_derivative * below / 2.0);
}

static double obstacles_value(const struct assembly *assembly)
{
    const struct spline_span span = spline_span(assembly->spline, assembly->span);
    struct board_space_query query = board_space_query(
        assembly->barrier->space,
        box_grown(spline_span_bounds(&span), assembly->barrier->range + assembly->barrier->margin));
    double value = 0.0;
    for (const struct obstacle *near; (near = board_space_next(&query)) != NULL;)
        value += obstacle_value(assembly, &span, near);
    return value;
}

static void clear_derivatives(struct barrier_derivatives *derivatives, size_t unknowns,
                              double weight)
{
    memset(derivatives->gradient, 0, unknowns * sizeof *derivatives->gradient);
    memset(derivatives->hessian, 0, unknowns * sizeof *derivatives->hessian);
    memset(derivatives->border, 0, unknowns * sizeof *derivatives->border);
    derivatives->bound_gradient = weight;
    derivatives->bound_hessian = 0.0;
}

/* Most steps that are no good break a limit, which is quick to see. The obstacles only add to the
 * value, so they too can end the work early. */
double barrier_value(const struct barrier *barrier, const struct spline *spline, double most,
                     struct barrier_derivatives *derivatives)
{
    struct assembly assembly = {barrier, spline, NULL, 0};
    double value = spline->accel_bound > 0.0 ? barrier->weight * spline->accel_bound : INFINITY;
    for (; assembly.span < spline->spans && value < INFINITY; assembly.span++)
        value -= log(limits_room(&assembly));
    if (!(value < most))
        return INFINITY;

    const size_t unknowns = 2 * (spline->spans + 2);
    clear_derivatives(derivatives, unknowns, barrier->weight);
    assembly.out = derivatives;
    for (assembly.span = 0; assembly.span < spline->spans && value < most; assembly.span++) {
        limits_room(&assembly);
        value += obstacles_value(&assembly);
    }

    /* The rows of the fixed points are all zero, which would make the matrix singular. */
    for (size_t i = 0; i < unknowns; i++)
        if (derivatives->hessian[i].left[0] == 0.0)
            derivatives->hessian[i].left[0] = 1.0;
    return value < most ? value : INFINITY;
}

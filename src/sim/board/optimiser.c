#include "sim/board/optimiser.h"

#include <stdlib.h>
#include <string.h>

#include "base/cancel.h"
#include "base/memory.h"
#include "sim/board/barrier.h"

/* The share of the acceleration bound that the barriers leave unused halves at each stage. */
#define FIRST_SPARE 0.3
enum { STAGES = 10, REPAIRS = 2 };

/* A stage can shorten the time only so much. From a start that is far too slow, this one is
 * repeated for as long as it gains that share of the time. */
#define GREAT_GAIN 0.15
enum { REPEATED_STAGE = 2, MOST_REPEATS = 30 };

struct newton {
    struct optimiser *optimiser;
    struct spline *spline;
    struct spline trial;
    struct barrier barrier;
    size_t unknowns;
    struct barrier_derivatives derivatives;
    struct band_matrix_row *factor;
    double *step;     /* of the points */
    double *response; /* how the points move with the acceleration bound */
    double bound_step;
    double value;
    double step_fraction; /* how much of the last Newton step was taken */
};

static double dot(const double *a, const double *b, size_t count)
{
    double sum = 0.0;
    for (size_t i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Solves the bordered system by eliminating the points. Returns the fall in value that the
 * gradient predicts, or 0 if no step can be found. */
static double find_step(struct newton *newton)
{
    const struct barrier_derivatives *d = &newton->derivatives;
    const size_t count = newton->unknowns, width = barrier_band_width(&newton->barrier);
    /* Barriers of very different sizes can make the factoring fail, so retry with damping. */
    for (int attempt = 0; attempt < 8; attempt++) {
        const double damping = attempt == 0 ? 0.0 : pow(100.0, attempt - 8);
        if (!band_matrix_factor(d->hessian, count, width, damping, newton->factor))
            continue;
        memcpy(newton->step, d->gradient, count * sizeof *newton->step);
        memcpy(newton->response, d->border, count * sizeof *newton->response);
        band_matrix_solve(newton->factor, count, width, newton->step);
        band_matrix_solve(newton->factor, count, width, newton->response);
        const double stiffness = d->bound_hessian - dot(d->border, newton->response, count);
        if (!(stiffness > 0.0))
            continue;
        newton->bound_step = (dot(d->border, newton->step, count) - d->bound_gradient) / stiffness;
        for (size_t i = 0; i < count; i++)
            newton->step[i] = -newton->step[i] - newton->response[i] * newton->bound_step;
        return -dot(d->gradient, newton->step, count) - d->bound_gradient * newton->bound_step;
    }
    return 0.0;
}

static double evaluate(struct newton *newton, const struct spline *spline, double most)
{
    newton->optimiser->work += spline->spans;
    return barrier_value(&newton->barrier, spline, most, &newton->derivatives);
}

static void set_trial(struct newton *newton, double step_fraction)
{
    const struct spline *spline = newton->spline;
    const size_t last = spline->spans + 1;
    for (size_t i = 0; i < last; i++)
        newton->trial.points[i] = vec2_along(
            spline->points[i], vec2(newton->step[2 * i], newton->step[2 * i + 1]), step_fraction);
    newton->trial.points[last] = vec2_sub(
        spline->points[last], vec2_sub(newton->trial.points[last - 1], spline->points[last - 1]));
    newton->trial.accel_bound = spline->accel_bound + step_fraction * newton->bound_step;
}

/* Halves the step until the value falls enough (Armijo's rule). False if it never does. */
static bool line_search(struct newton *newton, double predicted_fall)
{
    double step_fraction = fmin(2.0 * newton->step_fraction, 1.0);
    for (int attempt = 0; attempt < 24; attempt++) {
        set_trial(newton, step_fraction);
        const double enough = newton->value - 0.1 * step_fraction * predicted_fall;
        const double value = evaluate(newton, &newton->trial, enough);
        if (value < enough) {
            const struct spline before = *newton->spline;
            *newton->spline = newton->trial;
            newton->trial = before;
            newton->step_fraction = step_fraction;
            newton->value = value;
            return true;
        }
        step_fraction *= 0.5;
    }
    return false;
}

/* False if the spline runs through a wall, where no barrier can tell the way out. */
static bool minimise(struct newton *newton)
{
    newton->value = evaluate(newton, newton->spline, INFINITY);
    newton->step_fraction = 1.0;
    if (isinf(newton->value))
        return false;
    /* The last steps of a long run only slide points along it, which gains very little. */
    const double spans = (double)newton->spline->spans;
    const int most_steps = clamp_int(floor_int(3.5e4 / spans), 4, 80);
    for (int i = 0; i < most_steps && !cancel_is_requested(); i++) {
        const double predicted_fall = find_step(newton);
        if (!(predicted_fall > 0.003 * spans) || !line_search(newton, predicted_fall))
            break;
    }
    return true;
}

/* Keeps the spline's run if it is the best so far. Returns true if it is quicker but hits
 * something. */
static bool keep_if_best(const struct newton *newton)
{
    const struct optimiser *optimiser = newton->optimiser;
    struct trajectory run = spline_run(newton->spline, optimiser->limits);
    const bool is_quicker = run.time < optimiser->best->time;
    return !trajectory_keep_quicker(optimiser->best, &run, optimiser->space) && is_quicker;
}

static double time_at_bound(const struct newton *newton)
{
    return (double)newton->spline->spans *
           sqrt(newton->spline->accel_bound / newton->optimiser->limits->accel);
}

/* Returns the time at the minimum, or INFINITY if the spline runs through a wall. */
static double run_stage(struct newton *newton, int stage)
{
    const struct optimiser *optimiser = newton->optimiser;
    newton->barrier = barrier_for(newton->spline, optimiser->space, optimiser->limits,
                                  ldexp(FIRST_SPARE, -stage));
    return minimise(newton) ? time_at_bound(newton) : INFINITY;
}

/* `time` is what the stage gave, and `gain` what it saved. Returns the time after the repeats. */
static double repeat_stage(struct newton *newton, double time, double gain)
{
    for (int i = 0; i < MOST_REPEATS && gain > GREAT_GAIN * time; i++) {
        const double before = time;
        time = run_stage(newton, REPEATED_STAGE);
        gain = before - time;
    }
    return time;
}

/* Each stage gains about half of what the last did, so about as much again is still to come. A
 * limit on the jerk makes every start far too slow, which the first stages do not show. */
static double run_stages(struct newton *newton)
{
    const double to_beat = newton->optimiser->best->time;
    const int first_reliable_stage = newton->optimiser->limits->jerk > 0.0 ? REPEATED_STAGE : 1;
    double time = INFINITY;
    newton->spline->accel_bound *= 1.0 + FIRST_SPARE;
    for (int stage = 0; stage < STAGES; stage++) {
        const double before = time;
        time = run_stage(newton, stage);
        const double gain = before - time;
        if (isinf(time))
            return time;
        if (stage >= first_reliable_stage && gain > 0.0 && gain < GREAT_GAIN * time &&
            time - 2.0 * gain > to_beat)
            return time - gain;
        if (stage == REPEATED_STAGE)
            time = repeat_stage(newton, time, gain);
        /* In a very tight gap the spline can sink into the soft barrier, so stiffen that. */
        for (int repair = 0; keep_if_best(newton) && stage == STAGES - 1 && repair < REPAIRS;
             repair++) {
            newton->barrier.soft_gap /= 8.0;
            minimise(newton);
        }
    }
    return time;
}

double optimiser_run(struct optimiser *optimiser, struct spline *spline)
{
    const size_t unknowns = 2 * (spline->spans + 2);
    struct newton newton = {
        .optimiser = optimiser,
        .spline = spline,
        .trial = {memory_new(spline->spans + 2, sizeof *spline->points), spline->spans, 0.0},
        .unknowns = unknowns,
        .derivatives = {.gradient = memory_new(unknowns, sizeof(double)),
                        .hessian = memory_new(unknowns, sizeof(struct band_matrix_row)),
                        .border = memory_new(unknowns, sizeof(double))},
        .factor = memory_new(unknowns, sizeof(struct band_matrix_row)),
        .step = memory_new(unknowns, sizeof(double)),
        .response = memory_new(unknowns, sizeof(double)),
    };

    const double time = run_stages(&newton);
    spline_free(&newton.trial);
    free(newton.derivatives.gradient);
    free(newton.derivatives.hessian);
    free(newton.derivatives.border);
    free(newton.factor);
    free(newton.step);
    free(newton.response);
    return time;
}

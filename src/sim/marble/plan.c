#include "sim/marble/plan.h"

#include <stdlib.h>
#include <string.h>

#include "base/cancel.h"
#include "base/maths.h"
#include "base/memory.h"

enum { PUSH = MODEL_SIZE };

struct marble_plan marble_plan_new(const struct marble_model *model, const struct marble_task *task,
                                   int count)
{
    return (struct marble_plan){
        .model = *model,
        .task = *task,
        .count = count,
        .points = memory_new((size_t)count + 1, sizeof(struct marble_plan_point)),
        .trial = memory_new((size_t)count + 1, sizeof(struct marble_plan_point)),
        .stages = memory_new((size_t)count, sizeof(struct marble_plan_stage)),
        .damping = 1.0};
}

void marble_plan_free(struct marble_plan *plan)
{
    free(plan->points);
    free(plan->trial);
    free(plan->stages);
}

static double speed_unit(const struct marble_plan *plan)
{
    return 2.0 * plan->length_unit / plan->time_unit;
}

static double end_unit(const struct marble_plan *plan, int i)
{
    return i < MODEL_VX ? plan->length_unit : speed_unit(plan);
}

/* The errors of a final state, in the plan's units, plus `shift` times the multipliers. */
static void end_errors(const struct marble_plan *plan, const double *state, double shift,
                       double *errors)
{
    const double wanted[4] = {plan->task.goal.x, plan->task.goal.y, 0.0, 0.0};
    for (int i = 0; i < 4; i++)
        errors[i] = (state[i] - wanted[i]) / end_unit(plan, i) + shift * plan->multipliers[i];

    struct surface surface = plan->model.surface;
    const struct vec2 level = {errors[MODEL_VX], errors[MODEL_VY]};
    const double speed = vec3_length(
        vec3_above(level, vec2_dot(level, surface_at(&surface, plan->task.goal).slope)));
    const double most = plan->task.end_speed / speed_unit(plan);
    const double excess = speed > most ? 1.0 - most / speed : 0.0;
    errors[MODEL_VX] *= excess;
    errors[MODEL_VY] *= excess;
}

double marble_plan_miss(const struct marble_plan *plan, const double *state)
{
    double errors[4];
    end_errors(plan, state, 0.0, errors);
    return plan->length_unit *
           sqrt(square(errors[0]) + square(errors[1]) + square(errors[2]) + square(errors[3]));
}

void marble_plan_update_multipliers(struct marble_plan *plan)
{
    double errors[4];
    end_errors(plan, plan->points[plan->count].state, 1.0 / plan->penalty, errors);
    for (int i = 0; i < 4; i++)
        plan->multipliers[i] = plan->penalty * errors[i];
}

static double violation_weight(const struct marble_plan *plan)
{
    return fmin(plan->penalty, 300.0) / plan->count;
}

static double tracking_weight(const struct marble_plan *plan)
{
    return plan->tracking / (plan->count * square(plan->detail));
}

/* The logarithm, from the series for artanh, so that a plan is the same on every machine. */
static double logarithm(double value)
{
    int exponent;
    const double mantissa = frexp(value, &exponent) * M_SQRT2;
    const double z = (mantissa - 1.0) / (mantissa + 1.0), zz = z * z;
    return (exponent - 0.5) * M_LN2 + 2.0 * z * (1.0 + zz * (1.0 / 3 + zz * (1.0 / 5 + zz / 7)));
}

static double cost_of(const struct marble_plan *plan, const struct marble_plan_point *points)
{
    double errors[4], cost = plan->count * points[0].state[MODEL_STEP] / plan->time_unit;
    for (int i = 0; i < plan->count; i++) {
        const struct marble_plan_point *point = &points[i];
        const struct vec2 off =
            vec2_sub(vec2(point->state[MODEL_X], point->state[MODEL_Y]), plan->stages[i].reference);
        cost += 0.5 * tracking_weight(plan) * vec2_dot(off, off) -
                plan->barrier / plan->count *
                    logarithm(fmax(1.0 - vec2_dot(point->push, point->push), 1e-15));
        for (int violation = 0; violation < MODEL_VIOLATIONS; violation++)
            cost += 0.5 * violation_weight(plan) * square(point->violations[violation]);
    }
    end_errors(plan, points[plan->count].state, 1.0 / plan->penalty, errors);
    for (int i = 0; i < 4; i++)
        cost += 0.5 * plan->penalty * square(errors[i]);
    return cost;
}

static void take_stage(struct marble_plan *plan, struct marble_plan_point *points, int i)
{
    marble_model_step(&plan->model, points[i].state, points[i].push, points[i + 1].state,
                      points[i].violations);
    for (int n = 0; n < MODEL_STEP; n++)
        points[i + 1].state[n] += plan->stages[i].defect[n];
}

/* By forward differences. */
static void find_jacobian(struct marble_plan *plan, int i)
{
    const struct marble_plan_point *point = &plan->points[i];
    struct marble_plan_stage *stage = &plan->stages[i];
    const double speed = speed_unit(plan);
    const double units[PLAN_INPUTS] = {
        plan->detail, plan->detail, speed, speed, speed, point->state[MODEL_STEP], 10.0, 10.0};
    for (int input = 0; input < PLAN_INPUTS; input++) {
        double inputs[PLAN_INPUTS], outputs[PLAN_OUTPUTS];
        const double delta = 1e-7 * units[input];
        memcpy(inputs, point->state, sizeof point->state);
        inputs[PUSH] = point->push.x;
        inputs[PUSH + 1] = point->push.y;
        inputs[input] += delta;
        marble_model_step(&plan->model, inputs, vec2(inputs[PUSH], inputs[PUSH + 1]), outputs,
                          &outputs[MODEL_SIZE]);
        for (int n = 0; n < PLAN_OUTPUTS; n++) {
            const double before = n < MODEL_SIZE ? point[1].state[n] - stage->defect[n]
                                                 : point->violations[n - MODEL_SIZE];
            stage->jacobian[n][input] = (outputs[n] - before) / delta;
        }
    }
}

struct symmetric {
    double xx, xy, yy;
};

static struct vec2 solve_2x2(struct vec2 right, struct symmetric matrix)
{
    const double inverse = 1.0 / (matrix.xx * matrix.yy - square(matrix.xy));
    return vec2((matrix.yy * right.x - matrix.xy * right.y) * inverse,
                (matrix.xx * right.y - matrix.xy * right.x) * inverse);
}

/*
 * The push that minimises a stage's quadratic cost plus the barrier -b log(1 - u²), for a state
 * that is `offset` from the plan's. It solves (Q + v) u = -g with v = 2 b / (1 - u²), where
 * Newton's method rises to v from below. `push_hessian` gets the second derivative there.
 */
static struct vec2 best_push(const struct marble_plan *plan, int i, const double *offset,
                             struct symmetric *push_hessian)
{
    const struct marble_plan_stage *stage = &plan->stages[i];
    const struct vec2 old = plan->points[i].push;
    const struct symmetric q = {stage->hessian[0][PUSH], stage->hessian[0][PUSH + 1],
                                stage->hessian[1][PUSH + 1]};
    const double barrier = plan->barrier / plan->count;
    struct vec2 pull = {q.xx * old.x + q.xy * old.y - stage->gradient[0],
                        q.xy * old.x + q.yy * old.y - stage->gradient[1]};
    for (int n = 0; n < MODEL_SIZE; n++)
        pull = vec2_along(pull, vec2(stage->hessian[0][n], stage->hessian[1][n]), -offset[n]);

    double v = fmax(2.0 * barrier, vec2_length(pull) - q.xx - q.yy);
    struct vec2 push = old;
    for (int round = 0; round < 80; round++) {
        const struct symmetric sum = {q.xx + v, q.xy, q.yy + v};
        push = solve_2x2(pull, sum);
        const double rise =
            (vec2_dot(push, push) + 2.0 * barrier / v - 1.0) /
            (2.0 * vec2_dot(push, solve_2x2(push, sum)) + 2.0 * barrier / square(v));
        if (!(rise > 1e-9 * v))
            break;
        v += rise;
    }
    push = vec2_limit(push, sqrt(fmax(1.0 - 2.0 * barrier / v, 1e-6)));
    const double radial = square(v) / barrier;
    *push_hessian =
        (struct symmetric){q.xx + v + radial * square(push.x), q.xy + radial * push.x * push.y,
                           q.yy + v + radial * square(push.y)};
    return push;
}

struct vec2 marble_plan_push(const struct marble_plan *plan, int stage, const double *state)
{
    double offset[MODEL_SIZE];
    struct symmetric push_hessian;
    for (int n = 0; n < MODEL_SIZE; n++)
        offset[n] = state[n] - plan->points[stage].state[n];
    return best_push(plan, stage, offset, &push_hessian);
}

/* The cost to go, to second order. The first MODEL_SIZE rows and columns are those of the state. */
struct quadratic {
    double gradient[PLAN_INPUTS], hessian[PLAN_INPUTS][PLAN_INPUTS];
};

static struct quadratic end_cost(const struct marble_plan *plan)
{
    const double *state = plan->points[plan->count].state;
    struct quadratic cost = {.gradient = {0.0}};
    double errors[4];
    end_errors(plan, state, 1.0 / plan->penalty, errors);
    for (int i = 0; i < 4; i++) {
        const double unit = end_unit(plan, i);
        const bool is_free = i >= MODEL_VX && plan->task.end_speed > 0.0 &&
                             errors[MODEL_VX] == 0.0 && errors[MODEL_VY] == 0.0;
        cost.gradient[i] = plan->penalty * errors[i] / unit;
        cost.hessian[i][i] = is_free ? 0.0 : plan->penalty / square(unit);
    }
    return cost;
}

/* The cost to go from the start of a stage, with the Gauss-Newton approximation to its Hessian. */
static struct quadratic stage_cost(const struct marble_plan *plan, int i,
                                   const struct quadratic *next)
{
    const struct marble_plan_stage *stage = &plan->stages[i];
    const struct marble_plan_point *point = &plan->points[i];
    struct quadratic cost = {.gradient = {0.0}};
    for (int n = 0; n < PLAN_OUTPUTS; n++) {
        double weighted[PLAN_INPUTS] = {0.0};
        const double slope = n < MODEL_SIZE
                                 ? next->gradient[n]
                                 : violation_weight(plan) * point->violations[n - MODEL_SIZE];
        for (int m = 0; m < MODEL_SIZE && n < MODEL_SIZE; m++) {
            for (int b = 0; b < PLAN_INPUTS; b++)
                weighted[b] += next->hessian[n][m] * stage->jacobian[m][b];
        }
        for (int b = 0; b < PLAN_INPUTS && n >= MODEL_SIZE; b++)
            weighted[b] = violation_weight(plan) * stage->jacobian[n][b];
        for (int a = 0; a < PLAN_INPUTS; a++) {
            cost.gradient[a] += slope * stage->jacobian[n][a];
            for (int b = 0; b < PLAN_INPUTS; b++)
                cost.hessian[a][b] += stage->jacobian[n][a] * weighted[b];
        }
    }
    const double reference[2] = {stage->reference.x, stage->reference.y},
                 damping = plan->damping / plan->count;
    for (int n = 0; n < 2; n++) {
        cost.gradient[n] += tracking_weight(plan) * (point->state[n] - reference[n]);
        cost.hessian[n][n] += tracking_weight(plan) + damping / square(plan->detail);
        cost.hessian[PUSH + n][PUSH + n] += 0.05 * damping;
    }
    return cost;
}

/* Gives each stage its feedback law, and returns the best change in the duration of a stage. */
static double sweep_backward(struct marble_plan *plan)
{
    const double none[MODEL_SIZE] = {0.0};
    struct quadratic cost = end_cost(plan);
    for (int i = plan->count - 1; i >= 0; i--) {
        struct marble_plan_stage *stage = &plan->stages[i];
        struct symmetric push_hessian;
        cost = stage_cost(plan, i, &cost);
        memcpy(stage->gradient, &cost.gradient[PUSH], sizeof stage->gradient);
        memcpy(stage->hessian, &cost.hessian[PUSH], sizeof stage->hessian);

        const struct vec2 change =
            vec2_sub(best_push(plan, i, none, &push_hessian), plan->points[i].push);
        for (int a = 0; a < MODEL_SIZE; a++) {
            const struct vec2 mixed = {stage->hessian[0][a], stage->hessian[1][a]};
            const struct vec2 gain = solve_2x2(mixed, push_hessian);
            cost.gradient[a] += vec2_dot(mixed, change);
            for (int b = 0; b <= a; b++) {
                cost.hessian[a][b] -=
                    vec2_dot(gain, vec2(stage->hessian[0][b], stage->hessian[1][b]));
                cost.hessian[b][a] = cost.hessian[a][b];
            }
        }
    }
    const double step = plan->points[0].state[MODEL_STEP];
    return -(cost.gradient[MODEL_STEP] + plan->count / plan->time_unit) /
           (cost.hessian[MODEL_STEP][MODEL_STEP] + 4.0 * plan->damping / square(step));
}

static double try_change(struct marble_plan *plan)
{
    const double step = plan->points[0].state[MODEL_STEP], change = sweep_backward(plan);
    if (!(fabs(change) < 0.3 * step))
        return INFINITY;
    plan->trial[0] = plan->points[0];
    plan->trial[0].state[MODEL_STEP] += change;
    for (int i = 0; i < plan->count; i++) {
        plan->trial[i].push = marble_plan_push(plan, i, plan->trial[i].state);
        take_stage(plan, plan->trial, i);
    }
    return cost_of(plan, plan->trial);
}

/* The damping is raised until a change helps, as in the method of Levenberg and Marquardt. */
void marble_plan_improve(struct marble_plan *plan, int most_rounds, double enough)
{
    for (int i = 0; i < plan->count; i++)
        take_stage(plan, plan->points, i);
    double cost = cost_of(plan, plan->points);
    int idle = 0;

    plan->damping = fmin(plan->damping, 1.0);
    for (int round = 0;; round++) {
        for (int i = 0; i < plan->count; i++)
            find_jacobian(plan, i);
        if (round == most_rounds || idle == 3 || cancel_is_requested())
            break;
        /* The cost jumps a little as stages cross cell borders, so small rises are accepted. */
        const double allowed = cost + 3.0 * enough;
        double tried = try_change(plan);
        while (!(tried < allowed) && plan->damping < 1e5) {
            plan->damping *= 4.0;
            tried = try_change(plan);
        }
        if (!(tried < allowed))
            break;
        struct marble_plan_point *points = plan->points;
        plan->points = plan->trial;
        plan->trial = points;
        plan->damping = fmax((tried < cost ? 0.5 : 2.0) * plan->damping, 1e-5);
        idle = cost - tried < enough ? idle + 1 : 0;
        cost = tried;
    }
    plan->damping = fmin(plan->damping, 1.0);
    sweep_backward(plan);
}

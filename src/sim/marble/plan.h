/*
 * A plan of equally long stages, each with a constant push, and its improvement by the iterative
 * linear-quadratic regulator (iLQR). The cost is the total time plus several terms, whose weights
 * the caller changes between improvements.
 */
#ifndef SIM_MARBLE_PLAN_H
#define SIM_MARBLE_PLAN_H

#include "sim/marble/plan_model.h"

struct marble_plan_point {
    double state[MODEL_SIZE]; /* at the start of the stage */
    struct vec2 push;         /* in units of the strongest, and always shorter than 1 */
    double violations[MODEL_VIOLATIONS];
};

/* A stage's inputs are its state and push. Its outputs are the next state and the violations. */
enum { PLAN_INPUTS = MODEL_SIZE + 2, PLAN_OUTPUTS = MODEL_SIZE + MODEL_VIOLATIONS };

struct marble_plan_stage {
    struct vec2 reference;     /* a place on the first guess, for the plan to stay near */
    double defect[MODEL_SIZE]; /* what the simulator did in this stage, less what the model does */
    double jacobian[PLAN_OUTPUTS][PLAN_INPUTS];
    double gradient[2], hessian[2][PLAN_INPUTS]; /* of the cost to go, with respect to the push */
};

struct marble_plan {
    struct marble_model model;
    struct marble_task task;
    int count;                                /* of stages */
    struct marble_plan_point *points, *trial; /* count + 1 each; `trial` is working space */
    struct marble_plan_stage *stages;

    double time_unit, length_unit; /* the rough time and length of the whole path */
    double detail;                 /* m: the distance over which the ground changes */

    double barrier;        /* the weight that keeps each push inside its limit */
    double tracking;       /* the weight of staying near the references */
    double penalty;        /* the weight of missing the goal, and of violations */
    double multipliers[4]; /* Lagrange's, for the final place and velocity */
    double damping;
};

/* The caller then fills in the units, weights and references, the first state and every push. */
struct marble_plan marble_plan_new(const struct marble_model *model, const struct marble_task *task,
                                   int count);
void marble_plan_free(struct marble_plan *plan);

/* Stops when a round gains less than `enough` of the time unit. */
void marble_plan_improve(struct marble_plan *plan, int most_rounds, double enough);

/* The step of the augmented Lagrangian method, which makes the next improvement arrive closer. */
void marble_plan_update_multipliers(struct marble_plan *plan);

/* How far a final state is from the goal and its speed, as one length. */
double marble_plan_miss(const struct marble_plan *plan, const double *state);

/* The feedback law of the last improvement: the push for a stage that starts from `state`. */
struct vec2 marble_plan_push(const struct marble_plan *plan, int stage, const double *state);

#endif

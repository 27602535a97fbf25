/*
 * A plan of equal stages, each with a constant push, and its improvement by iterated linear-
 * quadratic control. The cost is the time, plus terms whose weights the caller brings down or up.
 */
#ifndef SIM_MARBLE_PLAN_H
#define SIM_MARBLE_PLAN_H

#include "sim/marble/model.h"

struct plan_point {
    double state[MODEL_SIZE]; /* at the start of the stage */
    struct vec2 push;         /* in units of the strongest, and always shorter than 1 */
    double faults[MODEL_FAULTS];
};

/* The derivatives of a stage are by its state and then by its push. */
enum { PLAN_CAUSES = MODEL_SIZE + 2, PLAN_EFFECTS = MODEL_SIZE + MODEL_FAULTS };

struct plan_stage {
    struct vec2 guide;         /* a place on the first guess, to keep near */
    double defect[MODEL_SIZE]; /* what the simulator did in this stage, less what the model does */
    double slopes[PLAN_EFFECTS][PLAN_CAUSES];
    double gradient[2], curvature[2][PLAN_CAUSES]; /* of the cost to go, by the push */
};

struct marble_plan {
    struct marble_model model;
    struct marble_aim aim;
    int count;                         /* of stages */
    struct plan_point *points, *trial; /* one more than that */
    struct plan_stage *stages;

    double time_unit, length_unit; /* of the whole way */
    double detail;                 /* m: the ground may differ this far away */

    double barrier;  /* keeps each push inside its limit, and costs about this share of the time */
    double guidance; /* the weight of keeping near the guides */
    double strictness;     /* the weight of arriving, and of faults */
    double multipliers[4]; /* of the final place and velocity */
    double damping;
};

/* The caller fills in the units, the weights, the guides, the first state and every push. */
struct marble_plan marble_plan_new(const struct marble_model *model, const struct marble_aim *aim,
                                   int count);
void marble_plan_free(struct marble_plan *plan);

/* Stops when a round gains less than `enough` of the time unit. */
void marble_plan_improve(struct marble_plan *plan, int most_rounds, double enough);

/* The step of the augmented Lagrangian method, which makes the next improvement arrive closer. */
void marble_plan_update_multipliers(struct marble_plan *plan);

/* How far a last state is from arriving, as a length. */
double marble_plan_miss(const struct marble_plan *plan, const double *state);

/* After an improvement: the push for a stage that starts from a state other than the plan's. */
struct vec2 marble_plan_push(const struct marble_plan *plan, int stage, const double *state);

#endif

/*
 * The planner's simplified model of one ball. The ball always rolls, and the model reports by how
 * much that was impossible.
 */
#ifndef SIM_MARBLE_PLAN_MODEL_H
#define SIM_MARBLE_PLAN_MODEL_H

#include "sim/marble/drive.h"

/* The contact point, the horizontal velocity, r times the twist, and a stage's duration. */
enum { MODEL_X, MODEL_Y, MODEL_VX, MODEL_VY, MODEL_TWIST, MODEL_STEP, MODEL_SIZE };

/* The constraints that a stage can violate: the limit of friction, and the edge of safe ground. */
enum { MODEL_SLIPPING, MODEL_HAZARD, MODEL_VIOLATIONS };

struct marble_model {
    const struct marble_world *world;
    struct surface surface;
    double accel;
    double inertia; /* 0 where friction is so low that the ball slides */
    double reserve; /* the load is to exceed what grip needs by this share of the weight */
    int substeps;
    bool has_gaps;
};

struct marble_model marble_model_of(const struct marble_world *world, double accel);

/* Fills in the state from a marble's first ball, except for MODEL_STEP. */
void marble_model_state_of(const struct marble *marble, double *state);

/* Integrates one stage, under a push in units of `accel`. `violations` are 0 if there are none. */
void marble_model_step(struct marble_model *model, const double *state, struct vec2 push,
                       double *next, double *violations);

#endif

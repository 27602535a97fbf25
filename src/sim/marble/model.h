/* The planner's model of one ball: it rolls all the way, and says where it could not. */
#ifndef SIM_MARBLE_MODEL_H
#define SIM_MARBLE_MODEL_H

#include "sim/marble/drive.h"

/* The contact, the level velocity, r times the twist, and the length of a stage of the plan. */
enum { MODEL_X, MODEL_Y, MODEL_VX, MODEL_VY, MODEL_TWIST, MODEL_STEP, MODEL_SIZE };

/* By how much a stage asks for more grip than there is, and comes too near to being lost. */
enum { MODEL_SLIPPING, MODEL_DANGER, MODEL_FAULTS };

struct marble_model {
    const struct marble_world *world;
    struct surface surface;
    double accel;
    double inertia; /* 0 where friction is so low that the ball slides */
    double
        reserve; /* the share of the ball's weight by which the load is to exceed what it needs */
    int substeps;
    bool has_gaps;
};

struct marble_model marble_model_of(const struct marble_world *world, double accel);

/* The state that a marble is in, but for MODEL_STEP. */
void marble_model_observe(const struct marble *marble, double *state);

/* One stage under a push that is given in units of `accel`. */
void marble_model_step(struct marble_model *model, const double *state, struct vec2 push,
                       double *next, double *faults);

#endif

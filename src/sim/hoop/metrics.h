/* The figures of a run, gathered step by step, and the outcome that they show. */
#ifndef SIM_HOOP_METRICS_H
#define SIM_HOOP_METRICS_H

#include <stdbool.h>

#include "sim/hoop/motion.h"

#define HOOP_SETTLED_LEAN 0.001

enum hoop_outcome {
    HOOP_FALLS,
    HOOP_CHATTERS,   /* the torque is thrown from limit to limit */
    HOOP_SETTLES,    /* at the target throughout the final second */
    HOOP_OFFSET,     /* steady, off the target */
    HOOP_OSCILLATES, /* swings through the target */
    HOOP_WOBBLES,    /* swings to one side of the target */
    HOOP_UNSETTLED   /* none of these by the end */
};

/* The last quarter of the scenario's time, which decides the outcome. */
struct hoop_last_quarter {
    double start;
    double least_lean, greatest_lean;
    int lean_reversals;
    double samples, saturated_samples, torque_reversals;
};

/* A time is NAN if the thing has not happened. */
struct hoop_metrics {
    double least_lean, greatest_lean;
    double unsettled_until; /* when it was last over HOOP_SETTLED_LEAN from the target, or 0 */
    double first_error;     /* lean less target, at the start or the last change of target */
    double past_target;     /* the furthest that the lean has gone the other way since */
    double saturated_time;
    double friction_needed; /* the greatest, while the hoop bears on the ground */
    double slip_time;       /* when it first needs more than the ground gives */
    double lift_time;       /* when it would first leave the ground */
    struct hoop_last_quarter last_quarter;
};

struct hoop_metrics hoop_metrics_start(const struct hoop_motion *motion);

/* Records the step from `before` to where `motion` now is. */
void hoop_metrics_step(struct hoop_metrics *metrics, const struct hoop_sample *before,
                       const struct hoop_motion *motion);

/* Records the forces at the contact point, now. */
void hoop_metrics_contact(struct hoop_metrics *metrics, const struct hoop_motion *motion);

/* These are for a `motion` that is over. The time is NAN if it has not settled. */
double hoop_settle_time(const struct hoop_metrics *metrics, const struct hoop_motion *motion);
enum hoop_outcome hoop_outcome(const struct hoop_metrics *metrics,
                               const struct hoop_motion *motion);

#endif

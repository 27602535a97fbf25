/* The sampled PID controller that turns a lean into a torque. */
#ifndef SIM_HOOP_PID_H
#define SIM_HOOP_PID_H

#include <stdbool.h>

#include "sim/hoop/model.h"

/* N m per radian, per radian second, and per radian a second. */
struct pid_gains {
    double kp, ki, kd;
};

struct pid_terms {
    double p, i, d;
};

struct pid {
    struct pid_gains gains;
    double period, limit;
    double derivative_filter; /* the time constant of a first-order lag on the D term */
    bool anti_windup; /* the sum stands still while it would only push further past the limit */
    double sum, last_error;
    double change;          /* of the error in one period, filtered */
    struct pid_terms terms; /* of the latest sample, before the limit */
    double output;          /* held until the next sample */
};

static inline struct pid_gains pid_scaled(struct pid_gains gains, double factor)
{
    return (struct pid_gains){factor * gains.kp, factor * gains.ki, factor * gains.kd};
}

static inline bool pid_is_off(struct pid_gains gains)
{
    return gains.kp == 0.0 && gains.ki == 0.0 && gains.kd == 0.0;
}

void pid_sample(struct pid *pid, double error);

/* What the latest sample asked for, before the limit. */
double pid_demand(const struct pid *pid);

/* Changes the gains without a jump in the integral term. */
void pid_set_gains(struct pid *pid, struct pid_gains gains);

/* The gains that give `hoop` at `speed` the response that `gains` give it at `design_speed`. */
struct pid_gains pid_adapted(struct pid_gains gains, const struct hoop *hoop, double period,
                             double design_speed, double speed);

#endif

/* The stability of the sampled control loop for small leans at a steady speed. */
#ifndef SIM_HOOP_LOOP_H
#define SIM_HOOP_LOOP_H

#include <stdbool.h>

#include "sim/hoop/pid.h"

enum { HOOP_LOOP_MAX_DEGREE = 5 };

struct hoop_polynomial {
    int degree;
    double of[HOOP_LOOP_MAX_DEGREE + 1]; /* of[k] multiplies the kth power */
};

/*
 * The transfer function from held torque to sampled lean. Its variable is (z - 1) / period, because
 * in z itself a short period crowds every root against 1 and rounding decides the answer.
 */
struct hoop_loop {
    double period;
    struct hoop_polynomial numerator, denominator;
};

struct hoop_loop hoop_loop(const struct hoop *hoop, double period, double speed);

/* Whether every small disturbance dies faster than exp(-rate t). Rate 0 asks if it is stable. */
bool hoop_loop_decays(const struct hoop_loop *loop, struct pid_gains gains, double rate);

/* The rate, in 1/s, at which the slowest disturbance dies; negative if it grows. */
double hoop_loop_decay_rate(const struct hoop_loop *loop, struct pid_gains gains);

#endif

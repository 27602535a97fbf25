/* The sampled control loop for small leans at a steady speed, and its stability. */
#ifndef SIM_HOOP_LOOP_H
#define SIM_HOOP_LOOP_H

#include <complex.h>
#include <stdbool.h>

#include "sim/hoop/scenario.h"

enum { HOOP_LOOP_MOST_DEGREE = 5, HOOP_LOOP_DELAY_ORDER = 12 };

/*
 * The variable is (z - 1) / period, because in z itself a short period crowds every root against 1
 * and rounding decides the answer.
 */
struct hoop_polynomial {
    int degree;
    double terms[HOOP_LOOP_MOST_DEGREE + 1]; /* terms[k] multiplies the kth power */
};

/* Everything about the loop except the gains. */
struct hoop_loop {
    double period, derivative_filter;
    struct hoop_polynomial numerator, denominator; /* from held torque to sampled lean */
    int delay;           /* in samples, rounded up; the numerator makes up for the rounding */
    double typical_rate; /* 1/s, typical of the hoop's own motion */
    double resonance;    /* rad/s, of its wobble; 0 below the critical speed */

    /* With z = (1 + u) / (1 - u), z^delay is P(u) / P(-u): exactly, up to the greatest order. */
    double delay_polynomial[HOOP_LOOP_DELAY_ORDER + 1];
};

/* numerator / (denominator z^delay) */
struct hoop_transfer {
    struct hoop_polynomial numerator, denominator;
    int delay;
    double period;
};

/* A transfer function's value as a fraction, whose denominator may be 0. */
struct hoop_fraction {
    double complex numerator, denominator;
};

struct hoop_loop hoop_loop_of(const struct hoop_scenario *scenario, double speed);

/* Whether every small disturbance dies faster than exp(-rate t). Rate 0 asks if it is stable. */
bool hoop_loop_decays(const struct hoop_loop *loop, struct pid_gains gains, double rate);

/* The rate, in 1/s, at which the slowest disturbance dies; negative if it grows. */
double hoop_loop_decay_rate(const struct hoop_loop *loop, struct pid_gains gains);

/* The open-loop transfer function: controller, delay and hoop. */
struct hoop_transfer hoop_loop_open(const struct hoop_loop *loop, struct pid_gains gains);

/* The frequency response at `frequency` rad/s. */
struct hoop_fraction hoop_transfer_at(const struct hoop_transfer *transfer, double frequency);

double complex hoop_polynomial_at(const struct hoop_polynomial *polynomial, double complex at,
                                  double complex *slope);

#endif

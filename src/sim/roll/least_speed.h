/* The least launch speed that takes a body to its goal, found by trying speeds. */
#ifndef SIM_ROLL_LEAST_SPEED_H
#define SIM_ROLL_LEAST_SPEED_H

#include <stdbool.h>

#include "sim/roll/run.h"

/* No faster launch is tried, in m/s. */
#define ROLL_MOST_SPEED 1000.0

struct roll_least_speed {
    double speed;   /* negative for a goal to the left; NaN if none was found */
    double nearest; /* the x nearest to the goal that any launch got to */
    bool timed_out; /* that launch was still advancing when the time ran out */
};

/*
 * Everything but the speed and the integrator is taken from `trial`, whose spin follows the speed
 * unless `keeps_spin`. A faster launch need not go farther, so speeds are tried upward from the
 * least that has the energy, 0.2% apart, and the first success is narrowed by bisection.
 * When runs are short the scan is repeated more finely, and when long it is coarser. The result has
 * nine digits, and was itself tried.
 */
struct roll_least_speed roll_least_speed(const struct roll_trial *trial, bool keeps_spin);

#endif

/* The loop's responses for small leans: to a sine wave, and to a step of the target. */
#ifndef SIM_HOOP_RESPONSE_H
#define SIM_HOOP_RESPONSE_H

#include <stddef.h>

#include "base/vec2.h"
#include "sim/hoop/loop.h"

enum { HOOP_BODE_POINTS = 400 };

/* The open loop, from two decades or so below the hoop's own rate to the Nyquist frequency. */
struct hoop_bode {
    double frequency[HOOP_BODE_POINTS]; /* rad/s, evenly spaced in its logarithm */
    double gain_db[HOOP_BODE_POINTS];
    double phase[HOOP_BODE_POINTS]; /* continuous, and from -2 pi to 0 at the crossover */
};

/* The gains are not all 0. */
void hoop_bode(struct hoop_bode *bode, const struct hoop_loop *loop, struct pid_gains gains);

/*
 * Lean over target, against time, after a small step of the target at t = 0 that the D term sees.
 * The hoop starts upright and keeps its speed, with no limit on the torque.
 */
struct hoop_step_response {
    struct vec2 *points; /* ending early if the response runs away; the caller frees them */
    size_t count;
    struct vec2 peak;
    double final;       /* the value that it tends to; this and the next are NAN if unstable */
    double settle_time; /* to within 2% of that; NAN if it has not by the end */
};

/* Long enough for the slowest pole to show. */
double hoop_step_response_duration(const struct hoop_scenario *scenario);

/* A `duration` of 0 means that one. */
struct hoop_step_response hoop_step_response(const struct hoop_scenario *scenario, double duration);

#endif

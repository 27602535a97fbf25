/* The poles of the closed loop. */
#ifndef SIM_HOOP_POLES_H
#define SIM_HOOP_POLES_H

#include "base/vec2.h"
#include "sim/hoop/loop.h"

enum { HOOP_MOST_POLES = HOOP_LOOP_MOST_DEGREE + HOOP_MOST_DELAY_SAMPLES };

/* Each is s = ln(z) / period, as its real and imaginary parts in 1/s. The slowest come first. */
struct hoop_poles {
    int count;
    struct vec2 at[HOOP_MOST_POLES];
};

/* Gives both poles of a conjugate pair, the upper first. One at z = 0 has no s, and is omitted. */
void hoop_poles(struct hoop_poles *poles, const struct hoop_loop *loop, struct pid_gains gains);

#endif

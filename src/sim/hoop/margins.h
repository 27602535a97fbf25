/* How far the loop is from being unstable, in gain, phase and delay. */
#ifndef SIM_HOOP_MARGINS_H
#define SIM_HOOP_MARGINS_H

#include "sim/hoop/loop.h"

/* A figure is NAN where it has no value. */
struct hoop_margins {
    bool is_stable;

    /*
     * The least and the greatest factor on all three gains that keep the loop stable. For an
     * unstable loop they bound the nearest factors that would make it stable.
     */
    double gain_low, gain_high;
    double low_frequency, high_frequency; /* rad/s, of the undamped oscillation at each */

    double phase;     /* rad; of those where the loop's gain is 1, the nearest to 0 */
    double crossover; /* rad/s, where that is */
    double delay;     /* the further seconds of delay that would make a stable loop unstable */
};

struct hoop_margins hoop_margins(const struct hoop_loop *loop, struct pid_gains gains);

#endif

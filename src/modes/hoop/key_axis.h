/* How the hoop's games turn taps and held keys into a control that runs from -1 to 1. */
#ifndef MODES_HOOP_KEY_AXIS_H
#define MODES_HOOP_KEY_AXIS_H

#include "base/maths.h"

/* A plain terminal reports no release, so a tap is a nudge that fades. */
struct hoop_key_axis {
    double tap;    /* what a tap adds */
    double hold;   /* what a held key adds each tick */
    double fading; /* the share that is left after a tick */
};

/* The control one tick later. `taps` and `held` are those of the steering, on one axis. */
static inline double hoop_key_axis_next(const struct hoop_key_axis *axis, double control, int taps,
                                        int held)
{
    /* A tap the other way takes effect at once, instead of first undoing the last. */
    if (taps * control < 0.0)
        control = 0.0;
    return clamp(control * axis->fading + taps * axis->tap + held * axis->hold, -1.0, 1.0);
}

#endif

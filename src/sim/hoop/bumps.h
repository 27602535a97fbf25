/* Seeded uneven ground, as a function of the distance rolled. */
#ifndef SIM_HOOP_BUMPS_H
#define SIM_HOOP_BUMPS_H

#include <stdint.h>

/*
 * A bump moves the contact point sideways, so the hoop's weight tips it as if it leant by a further
 * angle. That angle passes smoothly through one random value at each multiple of `spacing`.
 */
struct hoop_bumps {
    double amplitude; /* the greatest angle; 0 is level ground */
    double spacing;   /* m, positive */
    uint64_t seed;
};

/* The angle at `distance`, positive to the right. It is zero at the start. */
double hoop_bumps_tilt(const struct hoop_bumps *bumps, double distance);

#endif

/* A controller outside the simulation, which is asked once for each sample. */
#ifndef SIM_HOOP_OUTSIDE_H
#define SIM_HOOP_OUTSIDE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

/* What a controller is told at a sample. Only the lean has noise in it. */
struct hoop_reading {
    double time, lean, lean_rate, speed, target;
};

/* Its answers are kept, so that the same run can be gone through again without it. */
struct hoop_outside {
    bool (*decide)(void *context, const struct hoop_reading *reading, double *torque,
                   struct error *err);
    void *context;

    double *torques; /* one for each sample so far; the owner frees them */
    size_t count, capacity;
    bool has_failed;
    struct error failure;
};

/* The torque for the sample of that index, which is at most `count`. After a failure it is 0. */
double hoop_outside_torque(struct hoop_outside *outside, size_t index,
                           const struct hoop_reading *reading);

#endif

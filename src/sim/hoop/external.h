/* An external controller, such as a user's program, which is asked once for each sample. */
#ifndef SIM_HOOP_EXTERNAL_H
#define SIM_HOOP_EXTERNAL_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

/* What a controller is told at a sample. Only the lean has noise in it. */
struct hoop_reading {
    double time, lean, lean_rate, speed, target;
};

/* Its answers are kept, so that the same run can be simulated again without it. */
struct hoop_external {
    bool (*decide)(void *context, const struct hoop_reading *reading, double *torque,
                   struct error *err);
    void *context;

    double *torques; /* one for each sample so far; the owner frees them */
    size_t count, capacity;
    bool has_failed;
    struct error failure;
};

/* The torque for the sample of that index, which is at most `count`. After a failure it is 0. */
double hoop_external_torque(struct hoop_external *external, size_t index,
                            const struct hoop_reading *reading);

#endif

/* A scenario run to its end. */
#ifndef SIM_HOOP_RUN_H
#define SIM_HOOP_RUN_H

#include <stdbool.h>

#include "base/error.h"
#include "sim/hoop/metrics.h"
#include "sim/hoop/trace.h"

enum { HOOP_MOST_SAMPLES = 10000000 };

/* A figure is NAN where it has no value. */
struct hoop_run {
    struct hoop_scenario scenario;
    struct hoop_trace trace;
    struct hoop_metrics metrics;
    struct hoop_sample last;
    enum hoop_outcome outcome;
    double settle_time;
    double peak_lean;
    double overshoot; /* the greatest lean past the target, as a fraction of the way to it */
    double saturated_fraction;
};

/* Refuses a scenario that plainly asks for too much work. */
bool hoop_scenario_check(const struct hoop_scenario *scenario, struct error *err);

/*
 * Fails, leaving nothing to free, if the run is or becomes too much work, or if its external
 * controller fails.
 */
bool hoop_run(struct hoop_run *run, const struct hoop_scenario *scenario, struct error *err);
void hoop_run_free(struct hoop_run *run);

#endif

/* A search for gains that settle fast without chatter. */
#ifndef SIM_HOOP_TUNE_H
#define SIM_HOOP_TUNE_H

#include <stdbool.h>

#include "base/error.h"
#include "sim/hoop/scenario.h"

/*
 * Finds gains for the scenario's hoop, period and start, whatever gains it has now. The work is
 * bounded. Fails if the period is too long for any gains to hold the hoop up.
 */
bool hoop_tune(const struct hoop_scenario *scenario, struct pid_gains *gains, struct error *err);

#endif

/* A run of the hoop whose torques come from --program. */
#ifndef MODES_HOOP_PROGRAM_H
#define MODES_HOOP_PROGRAM_H

#include "engine/options.h"
#include "sim/hoop/run.h"

/*
 * As hoop_run(). The program has ended when this returns, and its answers stay in `external`, which
 * the run borrows. The caller frees those even after a failure.
 */
bool hoop_run_program(struct hoop_run *run, const struct hoop_scenario *scenario,
                      struct hoop_external *external, const struct options *options,
                      struct error *err);

#endif

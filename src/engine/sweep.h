/* --sweep: any study, opened once for each value of one option, as a single study. */
#ifndef ENGINE_SWEEP_H
#define ENGINE_SWEEP_H

#include "engine/mode.h"

/* Opens the operands under these options, as a mode's open() does. */
typedef bool sweep_opener(void *context, struct mode_subject *subject, struct options *options,
                          struct error *err);

/* `options` receives what the first run's level sets, except for the option that is swept. */
bool sweep_open(struct mode_subject *subject, const struct mode *mode, struct options *options,
                sweep_opener *open, void *context, struct error *err);

#endif

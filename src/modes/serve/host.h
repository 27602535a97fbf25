/* The host's jobs: listing, banning and removing players, and the greeting. */
#ifndef MODES_SERVE_HOST_H
#define MODES_SERVE_HOST_H

#include "engine/mode.h"

bool host_has_job(const struct options *options);

/* Does each that the options ask for, in the state folder, and says so. */
bool host_do_job(const struct options *options, const char *state, const struct printer *printer,
                 struct error *err);

#endif

/* The host's jobs: listing, banning and removing players, and the greeting. */
#ifndef MODES_SERVE_ADMIN_H
#define MODES_SERVE_ADMIN_H

#include "engine/mode.h"

bool admin_is_requested(const struct options *options);

/* Does each that the options ask for, in the state folder, and says so. */
bool admin_run(const struct options *options, const char *state, const struct printer *printer,
               struct error *err);

#endif

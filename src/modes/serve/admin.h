/* What the host does besides serving: listing, banning and removing players, and setting the
 * greeting. */
#ifndef MODES_SERVE_ADMIN_H
#define MODES_SERVE_ADMIN_H

#include "engine/mode.h"

bool admin_is_requested(const struct options *options);

/* Does each job that the options ask for, in that state folder, and prints what was done. */
bool admin_run(const struct options *options, const char *state, const struct mode_printer *printer,
               struct error *err);

#endif

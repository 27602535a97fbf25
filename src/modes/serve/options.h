/* The options of `cellcade serve`, which hands those of the server on to its companion program. */
#ifndef MODES_SERVE_OPTIONS_H
#define MODES_SERVE_OPTIONS_H

#include "engine/options.h"

extern const struct option_spec serve_options[];

/* Each of these does its job and exits, whether or not a server is running. */
extern const struct option_spec serve_admin_options[];

/* The general options that the server gives every visit. Ends with null. */
extern const char *const serve_visit_options[];

#endif

/* The serve command: starts the SSH server, or does one of the host's jobs. */
#ifndef MODES_SERVE_MODE_H
#define MODES_SERVE_MODE_H

#include "engine/mode.h"

extern const struct mode serve_mode;

#endif

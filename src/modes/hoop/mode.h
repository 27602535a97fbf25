/* cellcade hoop: a rolling hoop balanced by a PID controller, or by hand. */
#ifndef MODES_HOOP_MODE_H
#define MODES_HOOP_MODE_H

#include "engine/mode.h"

extern const struct mode hoop_mode;

#endif

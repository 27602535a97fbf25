/* The who command: who is playing, and the latest results. */
#ifndef MODES_WHO_MODE_H
#define MODES_WHO_MODE_H

#include "engine/mode.h"

extern const struct mode who_mode;

#endif

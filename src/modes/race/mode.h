/* The race command: two players start one game of Centipede together. */
#ifndef MODES_RACE_MODE_H
#define MODES_RACE_MODE_H

#include "engine/mode.h"

extern const struct mode race_mode;

#endif

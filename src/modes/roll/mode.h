/* cellcade roll: a ball on a terrain, seen from the side. */
#ifndef MODES_ROLL_MODE_H
#define MODES_ROLL_MODE_H

#include "engine/mode.h"

extern const struct mode roll_mode;

#endif

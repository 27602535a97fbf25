/* `cellcade marble`: a ball, or a chain of balls, on a height map. */
#ifndef MODES_MARBLE_MODE_H
#define MODES_MARBLE_MODE_H

#include "engine/mode.h"

extern const struct mode marble_mode;

#endif

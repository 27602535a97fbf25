/* The watch command: another player's game, live. */
#ifndef MODES_WATCH_MODE_H
#define MODES_WATCH_MODE_H

#include "engine/mode.h"

extern const struct mode watch_mode;

#endif

/* The maze command. It opens mazes of cells itself, and hands boards to modes/board. */
#ifndef MODES_MAZE_MODE_H
#define MODES_MAZE_MODE_H

#include "engine/mode.h"

extern const struct mode maze_mode;

#endif

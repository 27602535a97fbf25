/* The scores command. */
#ifndef MODES_SCORES_MODE_H
#define MODES_SCORES_MODE_H

#include "engine/mode.h"

extern const struct mode scores_mode;

#endif

/* `cellcade centipede`. */
#ifndef MODES_CENTIPEDE_MODE_H
#define MODES_CENTIPEDE_MODE_H

#include "engine/mode.h"

extern const struct mode centipede_mode;

#endif

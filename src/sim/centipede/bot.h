/* The expert bot. It uses only what a person could see, and moves the gun no faster. */
#ifndef SIM_CENTIPEDE_BOT_H
#define SIM_CENTIPEDE_BOT_H

#include "sim/centipede/centipede.h"

/* A bot wins lives faster than it loses them, so after an hour it stops playing to end its game. */
enum { BOT_LAST_TICK = 60 * 60 * 60 };

/* The input for the next tick. It keeps no memory, and never reads the game's random numbers. */
struct centipede_input centipede_bot(const struct centipede *game);

#endif

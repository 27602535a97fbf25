/* A player that sees what a person sees, and moves the gun no faster. */
#ifndef SIM_CENTIPEDE_BOT_H
#define SIM_CENTIPEDE_BOT_H

#include "sim/centipede/centipede.h"

/* It wins lives faster than it loses them, so after an hour it lets go, and its game ends. */
enum { BOT_SHIFT_TICKS = 60 * 60 * 60 };

/* The input for the next tick. It keeps no memory, and never reads the game's random numbers. */
struct centipede_input centipede_bot(const struct centipede *game);

#endif

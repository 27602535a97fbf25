/* A bot with a person's limits: it sees the field late, and has only a keyboard. */
#ifndef MODES_CENTIPEDE_NOVICE_H
#define MODES_CENTIPEDE_NOVICE_H

#include "engine/game.h"
#include "sim/centipede/centipede.h"

/* Starts zeroed. */
struct centipede_novice {
    struct keyboard_moves made[NOVICE_DELAY_TICKS]; /* by tick; too recent to be seen yet */
    struct point held;
};

/* `seen` is the game as it was NOVICE_DELAY_TICKS before `tick`. */
struct keyboard_moves centipede_novice(const struct centipede *seen, int64_t tick,
                                       struct centipede_novice *novice);

#endif

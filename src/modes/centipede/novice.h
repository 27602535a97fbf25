/* A bot with a person's limits: it sees the field late, and has only a keyboard. */
#ifndef MODES_CENTIPEDE_NOVICE_H
#define MODES_CENTIPEDE_NOVICE_H

#include "engine/game.h"
#include "sim/centipede/centipede.h"

/* Starts zeroed. */
struct novice {
    struct keyboard_moves made[NOVICE_DELAY_TICKS]; /* whose effect it has yet to see, by tick */
    struct point held;
};

/* `seen` is the game as it was NOVICE_DELAY_TICKS before `tick`. */
struct keyboard_moves centipede_novice(const struct centipede *seen, int64_t tick,
                                       struct novice *novice);

#endif

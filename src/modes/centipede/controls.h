/* Turns keys and the mouse into the gun's input. */
#ifndef MODES_CENTIPEDE_CONTROLS_H
#define MODES_CENTIPEDE_CONTROLS_H

#include "engine/game.h"
#include "sim/centipede/centipede.h"

/* `steering->memory` holds the pixels that taps have asked for and the gun has not yet moved. */
struct game_input centipede_steer(const struct centipede *game, struct game_steering *steering);

/* What centipede_steer() does during play without the mouse, for a gun at those pixels. */
struct game_input centipede_steer_by_keys(struct point gun, struct game_steering *steering);

/* The attract mode, as on the cabinet: the gun drifts and rests by turns, and fires at random. */
struct game_input centipede_attract(int64_t tick);

#endif

/* The screen of the rolling game. */
#ifndef MODES_ROLL_GAME_VIEW_H
#define MODES_ROLL_GAME_VIEW_H

#include "engine/game.h"
#include "sim/roll/challenge.h"

void roll_draw_challenge(struct canvas *canvas, const struct challenge *challenge, const char *name,
                         double mass, const struct game_view *view);

#endif

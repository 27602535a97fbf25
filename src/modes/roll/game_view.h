/* The screen of the rolling game. */
#ifndef MODES_ROLL_GAME_VIEW_H
#define MODES_ROLL_GAME_VIEW_H

#include "engine/game.h"
#include "sim/roll/challenge.h"

void roll_draw_challenge(struct canvas *canvas, const struct challenge *challenge, const char *name,
                         double mass, const struct game_view *view);

/* The column in which that draws the body, on a screen of this size. */
int roll_body_column(const struct challenge *challenge, struct point screen);

#endif

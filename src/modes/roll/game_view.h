/* The screen of the parking game. */
#ifndef MODES_ROLL_GAME_VIEW_H
#define MODES_ROLL_GAME_VIEW_H

#include "engine/game.h"
#include "sim/roll/parking.h"

void roll_draw_parking(struct canvas *canvas, const struct parking *parking, const char *name,
                       double mass, const struct game_view *view);

/* The column in which that draws the body, on a screen of this size. */
int roll_body_column(const struct parking *parking, struct point screen);

#endif

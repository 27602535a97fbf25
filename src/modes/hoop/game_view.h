/* The screen of the game. */
#ifndef MODES_HOOP_GAME_VIEW_H
#define MODES_HOOP_GAME_VIEW_H

#include "base/vec2.h"
#include "engine/game.h"
#include "sim/hoop/balancing.h"

/* `hand` is the player's present tilt and push, each from -1 to 1. */
void hoop_draw_balancing(struct canvas *canvas, const struct hoop_balancing *game, struct vec2 hand,
                         const char *level, const struct game_view *view);

#endif

/* The picture of the marble's game. */
#ifndef MODES_MARBLE_GAME_VIEW_H
#define MODES_MARBLE_GAME_VIEW_H

#include "engine/game.h"
#include "modes/marble/game_state.h"

/*
 * Moves the focus by a page when the ball nears the edge. Scrolling would be too much for a slow
 * link.
 */
void marble_play_refocus(struct marble_play *play);

/* The offset from the first ball to a cell of a screen of that size, in columns, with y up. */
struct vec2 marble_play_offset_to(const struct marble_play *play, struct point cell,
                                  struct point screen);

void marble_play_draw(const void *state, const struct game_view *view, struct canvas *canvas);

#endif

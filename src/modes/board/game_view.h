/* The picture of the labyrinth in play. `state` is a struct labyrinth. */
#ifndef MODES_BOARD_GAME_VIEW_H
#define MODES_BOARD_GAME_VIEW_H

#include "modes/board/game_state.h"

struct point labyrinth_least_size(const void *state);
struct rect labyrinth_play_area(const void *state, struct point screen);

/* Where the view is to be centred, now that the ball has moved. */
struct vec2 labyrinth_next_focus(const struct labyrinth *game);

void labyrinth_draw(const void *state, const struct game_view *view, struct canvas *canvas);
void labyrinth_draw_poster(const void *state, struct canvas *canvas);

/* The tilt that a pointer asks for: none in the middle of the board, and full at its edge. */
struct vec2 labyrinth_pointed_tilt(const struct labyrinth *game, struct point screen,
                                   struct point pointer);

#endif

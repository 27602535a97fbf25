/* The picture of the marble's game. */
#ifndef MODES_MARBLE_GAME_VIEW_H
#define MODES_MARBLE_GAME_VIEW_H

#include "engine/game.h"
#include "modes/marble/track.h"

struct marble_play {
    struct marble_track *track;
    struct vec2 focus; /* the middle of the picture, on a map too large to show whole */
    struct marble_race race;
};

/* The picture turns a page when the ball nears its edge: scrolling would cost a slow link dear. */
void marble_play_refocus(struct marble_play *play);

/* From the first ball to the middle of a cell of a screen of that size, in columns, with y up. */
struct vec2 marble_play_way_to(const struct marble_play *play, struct point cell,
                               struct point screen);

void marble_play_draw(const void *state, const struct game_view *view, struct canvas *canvas);

#endif

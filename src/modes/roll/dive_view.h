/* The diving game, seen from the side a page at a time. */
#ifndef MODES_ROLL_DIVE_VIEW_H
#define MODES_ROLL_DIVE_VIEW_H

#include "engine/game.h"
#include "sim/roll/dive.h"

/* The part of the course that is shown, in metres, whatever the size of the screen. */
struct dive_page {
    double width;
    double left, previous_left;
    int turn_tick;
};

struct dive_page dive_page_begin(const struct dive *dive);

/* Call it after each tick. */
void dive_page_follow(struct dive_page *page, const struct dive *dive);

/* `ghost` may be null. */
void dive_draw(struct canvas *canvas, const struct dive *dive, const struct dive_page *page,
               const struct dive *ghost, const char *level, const struct game_view *view);

#endif

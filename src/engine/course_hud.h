/* The status display of a timed course, in two rows: time, speed and progress, and then advice. */
#ifndef ENGINE_COURSE_HUD_H
#define ENGINE_COURSE_HUD_H

#include "engine/game.h"

struct course_hud {
    const char *level;
    double time, speed;
    bool is_over;
    double progress, ghost_progress; /* from 0 to 1; NaN for no ghost */
    const char *advice;              /* of at most 40 columns, or null */
    enum colour advice_colour;
};

/* Takes its rows from the top of `area`. */
void course_hud_draw(struct canvas *canvas, struct rect *area, const struct course_hud *hud,
                     const struct game_view *view);

#endif

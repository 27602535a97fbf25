/* A player of Centipede that has only the characters on its screen, and a keyboard. */
#ifndef BENCH_SCREEN_PLAYER_H
#define BENCH_SCREEN_PLAYER_H

#include "base/vec2.h"
#include "canvas/canvas.h"

/* It reads the whole field, unfolded and in ASCII, which a screen of this size shows. */
enum { SCREEN_PLAYER_COLS = 80, SCREEN_PLAYER_ROWS = 32 };

struct screen_player_keys {
    struct point tap; /* one cell, with y upwards; or zeros */
    bool fire;
};

struct screen_player *screen_player_new(void); /* for free() */

/* Call 60 times a second, as a monitor refreshes. It knows nothing of the link that the frames come
 * over. */
struct screen_player_keys screen_player_look(struct screen_player *player,
                                             const struct canvas *screen);

#endif

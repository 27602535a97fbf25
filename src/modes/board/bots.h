/* The programs that play the labyrinth. Both follow one planned run, at reduced tilt, that keeps
 * off the walls. */
#ifndef MODES_BOARD_BOTS_H
#define MODES_BOARD_BOTS_H

#include "modes/board/game_state.h"

struct labyrinth_novice {
    double progress;      /* its target, as a time on the planned run */
    struct vec2 last_tap; /* what its last tap added to the velocity; it sees that late */
};

/* False if there is no route; the run then stays at the start. */
bool labyrinth_plan_bot_run(struct trajectory *run, const struct board_setup *setup);

struct vec2 labyrinth_expert_tilt(const struct labyrinth *game);
struct keyboard_moves labyrinth_novice(const void *seen, int64_t tick, void *memory);

#endif

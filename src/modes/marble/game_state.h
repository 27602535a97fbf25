/* The state of the marble's game, which its rules and its picture share. */
#ifndef MODES_MARBLE_GAME_STATE_H
#define MODES_MARBLE_GAME_STATE_H

#include "modes/marble/game_setup.h"

struct marble_play {
    struct marble_game_setup *game;
    struct vec2 focus; /* the middle of the picture, on a map too large to show whole */
    struct marble_attempt attempt;
};

#endif

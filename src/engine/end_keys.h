/* Keys that move the two ends of a route, its start and its goal, for the studies that have one. */
#ifndef ENGINE_END_KEYS_H
#define ENGINE_END_KEYS_H

#include <stddef.h>

#include "base/vec2.h"

/* A study numbers its other actions from END_ACTIONS_AFTER. */
enum end_action {
    END_LEFT = 1,
    END_RIGHT,
    END_UP,
    END_DOWN,
    END_PICK,
    END_PLACE_PICKED,
    END_PLACE_START,
    END_PLACE_GOAL,
    END_CENTRE,
    END_EXCHANGE,
    END_ACTIONS_AFTER
};

/* Rows for a table of struct key_spec. */
/* clang-format off */
#define END_KEYS \
    {"HJKL", 0, "move an end; also WASD or Shift-arrows", "move"}, \
    {"Shift-Left A H", END_LEFT, NULL, NULL}, \
    {"Shift-Right D L", END_RIGHT, NULL, NULL}, \
    {"Shift-Up W K", END_UP, NULL, NULL}, \
    {"Shift-Down S J", END_DOWN, NULL, NULL}, \
    {"e", END_PICK, "pick the other end to move", "end"}, \
    {"Enter", END_PLACE_PICKED, "bring that end to the middle", NULL}, \
    {"c", END_CENTRE, "pan to that end", NULL}, \
    {"x", END_EXCHANGE, "exchange the ends", NULL}, \
    {"Click", END_PLACE_GOAL, "put the goal there", NULL}, \
    {"Right-click", END_PLACE_START, "put the start there", NULL}
/* clang-format on */

/* One cell in the direction of END_LEFT to END_DOWN, with y downwards. */
static inline struct point end_step(int action)
{
    return (struct point){(action == END_RIGHT) - (action == END_LEFT),
                          (action == END_DOWN) - (action == END_UP)};
}

#endif

/*
 * The lines of a marble's level that do not set options: its balls, its racing line and its hint.
 */
#ifndef FORMATS_MARBLE_LEVEL_H
#define FORMATS_MARBLE_LEVEL_H

#include "base/text.h"
#include "sim/marble/start.h"

enum { MARBLE_MOST_VIAS = 200 };

struct marble_level {
    struct marble_start balls[MARBLE_MOST_BALLS];
    int ball_count;
    struct vec2 vias[MARBLE_MOST_VIAS];
    double via_speeds[MARBLE_MOST_VIAS];
    int via_count;
    char hint[160];
};

/* Null-terminated. */
extern const char *const marble_level_keys[];

/* Adds those lines to a level that starts as zeros, and clears them. */
bool marble_level_take_lines(struct marble_level *level, struct text *text, struct error *err);

#endif

/*
 * What a player on a far link is shown. The match itself stays at the tick on the player's screen,
 * so that a key counts from there and nothing in the match is ever undone. Each frame shows a copy,
 * played on to the present as if no more keys were to come.
 */
#ifndef ENGINE_RUNNER_PREDICTION_H
#define ENGINE_RUNNER_PREDICTION_H

#include "engine/match.h"
#include "engine/runner/controls.h"

/* The farthest back that a key can count from: 250 ms. */
enum { PREDICTION_MOST_TICKS = TICKS_PER_SECOND / 4 };

/* Zeroed, it has shown nothing. It serves one match. */
struct prediction {
    void *state;  /* the copy to draw, or null to draw the match itself */
    void *before; /* room for the one before it */
    int64_t tick; /* the present, when `state` was made */
};

/* Plays `ticks` ahead, but shows no setback and no end, which a key in transit may yet prevent. */
void prediction_update(struct prediction *prediction, const struct match *match,
                       const struct controls *controls, struct point screen, int ticks);

/* Leaves it zeroed. */
void prediction_free(struct prediction *prediction);

#endif

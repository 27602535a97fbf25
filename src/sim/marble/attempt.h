/* One attempt at a level of the game: reach the goal, at any speed, without being lost or stuck. */
#ifndef SIM_MARBLE_ATTEMPT_H
#define SIM_MARBLE_ATTEMPT_H

#include <stddef.h>

#include "sim/marble/drive.h"
#include "sim/marble/path.h"

/* An attempt is copied on every tick, so its chain is kept short. */
enum { ATTEMPT_MOST_BALLS = 10, ATTEMPT_TICKS_PER_SECOND = 60 };

#define ATTEMPT_GOAL_RADII 3.0

struct marble_attempt_rules {
    const struct marble *first;
    struct marble_task task;
    struct marble_path line; /* that the bots follow, from the start to the goal */
    double *speeds;          /* their speed limit at each of its places */
    double time;             /* the limit, in seconds */
};

/* Frees the line and its speeds. */
void marble_attempt_rules_free(struct marble_attempt_rules *rules);

enum marble_attempt_state {
    ATTEMPT_RUNNING,
    ATTEMPT_WON,
    ATTEMPT_LOST,
    ATTEMPT_STUCK,
    ATTEMPT_IDLE,
    ATTEMPT_OUT_OF_TIME
};

/* A copy of these bytes carries on as the original would. */
struct marble_attempt {
    const struct marble_attempt_rules *rules;
    enum marble_attempt_state state;
    int ticks;
    double progress;    /* the distance along the line to its point nearest the first ball */
    struct vec3 anchor; /* that ball's centre when it last moved two radii */
    int ticks_there, ticks_pushed_there;
    _Alignas(max_align_t) unsigned char marble[sizeof(struct marble) +
                                               ATTEMPT_MOST_BALLS * sizeof(struct marble_ball)];
};

void marble_attempt_begin(struct marble_attempt *attempt, const struct marble_attempt_rules *rules);

static inline const struct marble *marble_attempt_marble(const struct marble_attempt *attempt)
{
    return (const void *)attempt->marble;
}

/* The push is in units of the strongest, and is shortened to 1 if it is longer. */
void marble_attempt_tick(struct marble_attempt *attempt, struct vec2 push);

/*
 * The bots' push, in the same units. It follows the line at `pace` times its speed limits, and
 * allows for a reaction time of `lag` seconds.
 */
struct vec2 marble_attempt_follow_line(const struct marble_attempt *attempt, double pace,
                                       double lag);

/*
 * The pushes of a whole run that follows the line as the expert bot does, and then goes straight
 * to the goal, until it has arrived as drive.h defines that or the time is up.
 */
struct marble_drive marble_attempt_drive(const struct marble_attempt_rules *rules);

#endif

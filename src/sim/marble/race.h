/* The rules of the game: reach the goal, at any speed, without being lost or getting stuck. */
#ifndef SIM_MARBLE_RACE_H
#define SIM_MARBLE_RACE_H

#include <stddef.h>

#include "sim/marble/drive.h"
#include "sim/marble/way.h"

/* A race is copied on every tick, so its chain is short. */
enum { RACE_MOST_BALLS = 10, RACE_TICKS_PER_SECOND = 60 };

#define RACE_GOAL_RADII 3.0

struct marble_race_rules {
    const struct marble *first;
    struct marble_aim aim;
    struct marble_way line; /* that the bots follow, from the start to the goal */
    double *speeds;         /* that they may have at each of its places */
    double time;            /* allowed */
};

enum marble_race_state { RACE_ON, RACE_WON, RACE_LOST, RACE_STUCK, RACE_IDLE, RACE_TOO_SLOW };

/* A copy of these bytes carries on as the original would. */
struct marble_race {
    const struct marble_race_rules *rules;
    enum marble_race_state state;
    int ticks;
    double progress;    /* the length of the line up to its place nearest the first ball */
    struct vec3 anchor; /* where that ball was when it last got anywhere */
    int ticks_there, ticks_pushed_there;
    _Alignas(max_align_t) unsigned char marble[sizeof(struct marble) +
                                               RACE_MOST_BALLS * sizeof(struct marble_ball)];
};

void marble_race_begin(struct marble_race *race, const struct marble_race_rules *rules);

static inline const struct marble *marble_race_marble(const struct marble_race *race)
{
    return (const void *)race->marble;
}

/* The push is in units of the strongest, and is shortened to 1 if it is longer. */
void marble_race_tick(struct marble_race *race, struct vec2 push);

/*
 * The push, in the same units, that follows the line at `pace` times its speeds, for a driver who
 * takes `lag` seconds to act.
 */
struct vec2 marble_race_follow(const struct marble_race *race, double pace, double lag);

#endif

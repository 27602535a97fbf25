/*
 * The diving game: a body that is made heavier on its way down, and is light again on its way up,
 * gains energy as a child does on a swing.
 */
#ifndef SIM_ROLL_DIVE_H
#define SIM_ROLL_DIVE_H

#include <stdint.h>

#include "sim/roll/run.h"

/* Gravity in a dive, as a multiple of the usual. */
#define DIVE_GRAVITY_FACTOR 4.0

enum { DIVE_TICKS_PER_SECOND = 60 };

struct dive_rules {
    struct roll_trial
        trial;    /* its goal is the finish, to the right; its time is the time allowed */
    double water; /* the height of the lakes; may be -INFINITY */
};

enum dive_state {
    DIVE_ON,
    DIVE_FINISHED,
    DIVE_STUCK,
    DIVE_DROWNED,
    DIVE_OVER_THE_END,
    DIVE_OUT_OF_TIME
};

enum dive_key { DIVE_KEY_NONE, DIVE_KEY_DOWN, DIVE_KEY_UP };

struct dive {
    const struct dive_rules *rules;
    struct roll_ball ball;
    enum dive_state state;
    int ticks;
    int64_t steps; /* of the physics */
    double time;   /* at the finish, to within the last tick */

    bool is_diving, has_dived;
    int press_tick;
    double last_turn; /* the x at which it last began to roll back */
    int turn_tick;    /* when that was, or 0 once it has got further */

    int swoops;          /* landings on a downward slope that kept most of the speed */
    int landing_tick;    /* of the last landing from a real flight, or 0 */
    int takeoff_tick;    /* the last on which it touched the ground */
    double landing_kept; /* the share of its speed that the last landing left */
    bool is_swoop;       /* the last landing */
};

struct dive dive_begin(const struct dive_rules *rules);

/* A dive lasts until the ground turns the body upwards, so a terminal need report no release. */
void dive_tick(struct dive *dive, enum dive_key key);

/* Where the body would land if it dived from now on; where it is, if it is not flying. */
struct roll_ball dive_landing(const struct dive *dive);

/* Whether a body on the ground is on a slope that falls the way it is going. */
bool dive_is_downhill(const struct roll_ball *ball);

#endif

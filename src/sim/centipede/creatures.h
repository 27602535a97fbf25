/* A creature of any kind, in one form for both rule sets, and the tests for its collisions. */
#ifndef SIM_CENTIPEDE_CREATURES_H
#define SIM_CENTIPEDE_CREATURES_H

#include <stdlib.h>

#include "sim/centipede/state.h"

enum { MAX_CREATURES = 1 + MAX_FLEAS + MAX_SCORPIONS + SWARM_SEGMENTS };

enum creature_kind {
    CREATURE_HEAD,
    CREATURE_BODY,
    CREATURE_SPIDER,
    CREATURE_FLEA,
    CREATURE_SCORPION,
};

struct creature {
    enum creature_kind kind;
    struct centipede_motion at; /* for a segment, the signs of dx and dy tell which way it faces */
    int shot_reach;             /* how far above or below it a shot hits */
    int slot;                   /* in the array that holds its kind, or its chain */
    int link;                   /* a swarm segment's place in its chain, from 0 at the head */
    bool is_diving;             /* a diving segment or a wounded flea */
};

static inline bool creature_is_wide(const struct creature *creature)
{
    return creature->kind == CREATURE_SPIDER || creature->kind == CREATURE_SCORPION;
}

static inline bool creature_meets_shot(const struct creature *creature, int x, int y)
{
    return abs(creature->at.y - y) <= creature->shot_reach &&
           abs(creature->at.x - x) <= (creature_is_wide(creature) ? 9 : 5);
}

static inline bool creature_meets_gun(const struct creature *creature, int x, int y)
{
    const int dx = abs(creature->at.x - x), dy = abs(creature->at.y - y);
    if (creature_is_wide(creature))
        return dy <= 6 && dx <= 9 && dx + dy <= 13;
    return dy <= 6 && dx <= 6 && dx + dy <= 11;
}

#endif

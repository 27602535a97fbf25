/* The arcade rules' centipede: twelve slots, whose segments move pixel by pixel. */
#ifndef SIM_CENTIPEDE_SEGMENTS_H
#define SIM_CENTIPEDE_SEGMENTS_H

#include "sim/centipede/creatures.h"

enum { SEGMENT_SLOW = 1, SEGMENT_FAST = 2 };

/* Fills every slot above the field: one chain of `length`, and lone heads in the rest. */
void segments_enter(struct centipede_life *life, int length, int speed, struct rng *rng);

/* Brings a head in from one side. False if no slot is free. */
bool segments_add_side_head(struct centipede_life *life, struct rng *rng);

void segments_move(struct centipede *game);
void segments_shoot(struct centipede *game, const struct creature *target);
int segments_count(const struct centipede_life *life);

/* Whether a segment or the flea is just ahead of `at`, which may be a segment's own motion. */
bool segments_lie_ahead(const struct centipede_life *life, const struct centipede_motion *at);

#endif

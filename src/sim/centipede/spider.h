/* The spider: it bounces across at random in the arcade, and chases in the swarm. */
#ifndef SIM_CENTIPEDE_SPIDER_H
#define SIM_CENTIPEDE_SPIDER_H

#include "sim/centipede/state.h"

static inline bool spider_is_out(const struct centipede_spider *spider)
{
    return spider->state != SPIDER_SHOT && spider->state != SPIDER_WAITING;
}

/* Takes it off the field, to enter again after the usual wait. */
void spider_reset(struct centipede *game);

void spider_tick(struct centipede *game);

/* Returns the points earned. */
int spider_shoot(struct centipede_life *life);

#endif

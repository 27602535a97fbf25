/* The swarm's centipedes: each a queue of the cells that its head has passed. */
#ifndef SIM_CENTIPEDE_CHAINS_H
#define SIM_CENTIPEDE_CHAINS_H

#include "sim/centipede/creatures.h"

/* Where a segment is. Link 0 is the head. */
static inline struct centipede_path_cell chain_cell(const struct centipede_chain *chain, int link)
{
    return chain->path[(chain->head + link) % PATH_CELLS];
}

/* A chain coiled in one cell above the field, which will drop in and go the way of `heading`. */
struct centipede_chain chain_entering(int length, int column, int row, int heading);

/* Moves every chain by one cell. */
void chains_step(struct centipede_life *life, const struct mushrooms *field);

void chains_shoot(struct centipede *game, const struct creature *target);
int chains_count_segments(const struct centipede_life *life);

#endif

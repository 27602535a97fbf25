/* Sets up Centipede games in which only one thing happens. */
#ifndef CENTIPEDE_STAGING_H
#define CENTIPEDE_STAGING_H

#include "sim/centipede/centipede.h"

/* The arcade rules, with the settings that the options give by default. */
struct centipede_settings staged_settings(void);

struct centipede staged_new(enum centipede_rules rules, uint64_t seed);

/* No mushroom, segment or spider, and no wave to come. */
struct centipede staged_empty(enum centipede_rules rules);

void staged_clear_segments(struct centipede *game);

/* An arcade chain from `slot` on, heading down, its bodies in line behind a head at (x, y). */
void staged_chain(struct centipede *game, int slot, int length, int x, int y, int dx);

/* A swarm chain lying along a row, with its head in `column`. */
void staged_swarm_chain(struct centipede *game, int length, int column, int row, int heading);

/* One tick, in which a shot arrives at (x, y). */
void staged_shoot(struct centipede *game, int x, int y);

/* Puts a flea on the gun, and ticks until the next life starts or the game ends. */
void staged_death(struct centipede *game);

void staged_wait(struct centipede *game, int ticks);

/* As staged_wait(), but the gun survives whatever touches it. */
void staged_wait_safely(struct centipede *game, int ticks);

#endif

/* Finds the creatures near a point without testing them all. */
#ifndef SIM_CENTIPEDE_SPATIAL_HASH_H
#define SIM_CENTIPEDE_SPATIAL_HASH_H

#include "sim/centipede/creatures.h"

enum { SPATIAL_HASH_BUCKETS = 256, SPATIAL_HASH_CAPACITY = 64 };

/*
 * The key is a cell. A bucket is a bit set, with bit i for creature i. So a query tests each
 * creature at most once, and in the order of the list.
 */
struct spatial_hash {
    const struct creature *creatures; /* borrowed */
    uint64_t buckets[SPATIAL_HASH_BUCKETS];
    int tests; /* creatures tested since it was built, for the benchmark */
};

void spatial_hash_build(struct spatial_hash *hash, const struct creature *creatures, int count);

/* The first creature in the list that a shot, or the gun, touches at (x, y); null if none. */
const struct creature *spatial_hash_meet_shot(struct spatial_hash *hash, int x, int y);
const struct creature *spatial_hash_meet_gun(struct spatial_hash *hash, int x, int y);

#endif

/* Finds the creatures near a point without testing them all. */
#ifndef SIM_CENTIPEDE_SPATIAL_HASH_H
#define SIM_CENTIPEDE_SPATIAL_HASH_H

#include "sim/centipede/creatures.h"

enum { SPATIAL_HASH_BUCKETS = 256, SPATIAL_HASH_CAPACITY = 64 };

/* Keyed by cell. A bucket is a set with bit i for creature i, so whatever the buckets, creatures
 * are tested once each and in the order of their list. */
struct spatial_hash {
    const struct creature *creatures; /* borrowed */
    uint64_t buckets[SPATIAL_HASH_BUCKETS];
    int tests; /* creatures tested since it was built */
};

void spatial_hash_build(struct spatial_hash *hash, const struct creature *creatures, int count);

/* The first creature in the list that a shot, or the gun, touches at (x, y); null if none. */
const struct creature *spatial_hash_meet_shot(struct spatial_hash *hash, int x, int y);
const struct creature *spatial_hash_meet_gun(struct spatial_hash *hash, int x, int y);

#endif

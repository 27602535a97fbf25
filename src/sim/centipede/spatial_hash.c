#include "sim/centipede/spatial_hash.h"

#include <assert.h>

#include "base/bits.h"

static_assert((int)MAX_CREATURES <= (int)SPATIAL_HASH_CAPACITY, "every creature has a bit");

/* Cells that share a bucket are at least eight rows apart. */
static unsigned key(int column, int row)
{
    return (unsigned)(column + 32 * row) % SPATIAL_HASH_BUCKETS;
}

void spatial_hash_build(struct spatial_hash *hash, const struct creature *creatures, int count)
{
    assert(count <= SPATIAL_HASH_CAPACITY);
    *hash = (struct spatial_hash){.creatures = creatures};
    for (int i = 0; i < count; i++) {
        /* A query sees 8 pixels each way at least, and a wide creature reaches 9. */
        const int overhang = creature_is_wide(&creatures[i]) ? 1 : 0;
        const int x = creatures[i].at.x, row = row_at(creatures[i].at.y);
        hash->buckets[key(column_at(x - overhang), row)] |= UINT64_C(1) << i;
        hash->buckets[key(column_at(x + overhang), row)] |= UINT64_C(1) << i;
    }
}

static const struct creature *meet(struct spatial_hash *hash, int x, int y,
                                   bool (*meets)(const struct creature *, int, int))
{
    const int column = column_at(x), row = row_at(y);
    uint64_t near = 0;
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++)
            near |= hash->buckets[key(column + across, row + down)];
    }
    for (; near; near &= near - 1) {
        const struct creature *creature = &hash->creatures[bits_lowest(near)];
        hash->tests++;
        if (meets(creature, x, y))
            return creature;
    }
    return NULL;
}

const struct creature *spatial_hash_meet_shot(struct spatial_hash *hash, int x, int y)
{
    return meet(hash, x, y, creature_meets_shot);
}

const struct creature *spatial_hash_meet_gun(struct spatial_hash *hash, int x, int y)
{
    return meet(hash, x, y, creature_meets_gun);
}

/*
 * A priority queue that is exact only to within a `width`, and takes constant time: Dial's ring of
 * buckets, with a heap for keys that lie beyond the ring.
 */
#ifndef SIM_ROUTE_QUEUE_H
#define SIM_ROUTE_QUEUE_H

#include "base/heap.h"
#include "base/memory.h"

enum { ROUTE_QUEUE_BUCKETS = 256 };

struct route_bucket {
    uint32_t *items;
    size_t count, capacity;
};

/* Start with all zero but `width`. */
struct route_queue {
    double width;
    double floor; /* the least key of the current bucket */
    size_t current, in_ring;
    struct route_bucket ring[ROUTE_QUEUE_BUCKETS];
    struct route_bucket taken;
    struct heap beyond;
};

static inline double route_queue_buckets_ahead(const struct route_queue *queue, double key)
{
    return (key - queue->floor) / queue->width;
}

static inline void route_queue_push(struct route_queue *queue, double key, uint32_t item)
{
    const double ahead = route_queue_buckets_ahead(queue, key);
    if (ahead >= ROUTE_QUEUE_BUCKETS) {
        heap_push(&queue->beyond, key, item);
        return;
    }
    const size_t slot = queue->current + (size_t)(ahead > 0.0 ? (int)ahead : 0);
    struct route_bucket *bucket = &queue->ring[slot % ROUTE_QUEUE_BUCKETS];
    if (bucket->count == bucket->capacity)
        bucket->items =
            memory_reserve(bucket->items, &bucket->capacity, bucket->count + 1, sizeof item);
    bucket->items[bucket->count++] = item;
    queue->in_ring++;
}

/*
 * Removes a batch of items whose keys are all within `width` of the least; null if the queue is
 * empty. The batch is valid until the next call.
 */
const struct route_bucket *route_queue_take(struct route_queue *queue);

void route_queue_free(struct route_queue *queue);

#endif

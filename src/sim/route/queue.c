#include "sim/route/queue.h"

#include <stdlib.h>

#include "base/memory.h"

static double buckets_ahead(const struct route_queue *queue, double key)
{
    return (key - queue->floor) / queue->width;
}

void route_queue_push(struct route_queue *queue, double key, uint32_t item)
{
    const double ahead = buckets_ahead(queue, key);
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

static void bring_into_ring(struct route_queue *queue)
{
    struct heap *beyond = &queue->beyond;
    if (queue->in_ring == 0 && beyond->count > 0)
        queue->floor = beyond->entries[0].key;
    struct heap_entry entry;
    while (beyond->count > 0 &&
           buckets_ahead(queue, beyond->entries[0].key) < ROUTE_QUEUE_BUCKETS &&
           heap_pop(beyond, &entry))
        route_queue_push(queue, entry.key, entry.item);
}

const struct route_bucket *route_queue_take(struct route_queue *queue)
{
    for (bring_into_ring(queue); queue->in_ring > 0; bring_into_ring(queue)) {
        struct route_bucket *bucket = &queue->ring[queue->current];
        if (bucket->count > 0) {
            free(queue->taken.items);
            queue->taken = *bucket;
            queue->in_ring -= bucket->count;
            *bucket = (struct route_bucket){0};
            return &queue->taken;
        }
        queue->current = (queue->current + 1) % ROUTE_QUEUE_BUCKETS;
        queue->floor += queue->width;
    }
    return NULL;
}

void route_queue_free(struct route_queue *queue)
{
    for (size_t i = 0; i < ROUTE_QUEUE_BUCKETS; i++)
        free(queue->ring[i].items);
    free(queue->taken.items);
    heap_free(&queue->beyond);
}
